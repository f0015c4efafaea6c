import { prepared, type Queryable } from '../database/transaction';

/** The whole object is the job's payload. */
export interface Job {
  type: string;
  /** Jobs with one queue run one at a time, which bounds how many workers a dead service can hold. */
  queue?: string;
  delayMs?: number;
}

const addJobs = prepared(`
  select graphile_worker.add_job(job->>'type', job, job->>'queue',
                                 now() + coalesce((job->>'delayMs')::float8, 0) * interval '1 ms')
  from json_array_elements($1) as job`);

/** In the mutation's own transaction, so that a crash loses no event and a replayed push repeats none. */
export async function enqueue(db: Queryable, jobs: Job[]): Promise<void> {
  const distinct = new Set(jobs.map((job) => JSON.stringify(job)));
  if (distinct.size) await addJobs(db, `[${[...distinct].join()}]`);
}
