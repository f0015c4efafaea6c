import type { Queryable } from '../database/transaction';

/**
 * The only reader of graphile-worker's private tables: its public view has no payloads. It is a query for others to
 * select from.
 */
export const QUEUE_CONTENTS = `
  select id, task_identifier as task, payload, queue_name as queue, shown.run_at as "runAt",
         shown.attempts >= shown.max_attempts as abandoned
  from graphile_worker.jobs shown join graphile_worker._private_jobs using (id)`;

interface Dumped {
  task: string;
  payload: unknown;
  queue: string | null;
  runAt: string;
}

/** Without scheduled work, which comes back by itself. */
export async function dumpQueue(db: Queryable): Promise<Dumped[]> {
  const { rows } = await db.query<Dumped>(`
    select task, payload, queue, to_json("runAt") as "runAt" from (${QUEUE_CONTENTS}) item
    where not abandoned and payload->'_cron' is null order by id`);
  return rows;
}

export async function restoreQueue(db: Queryable, items: Dumped[]): Promise<void> {
  await db.query(
    `select graphile_worker.add_job(task, payload, queue, "runAt")
     from json_to_recordset($1) as item(task text, payload json, queue text, "runAt" timestamptz)`,
    [JSON.stringify(items)],
  );
}
