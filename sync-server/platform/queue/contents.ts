import { prepared, type Queryable } from '../database/transaction';

/**
 * This file is the only reader of graphile-worker's private tables: its public view has no payloads. It is a query for
 * others to select from.
 */
export const QUEUE_CONTENTS = `
  select id, task_identifier as task, payload, queue_name as queue, shown.run_at as "runAt", shown.priority,
         shown.attempts >= shown.max_attempts as abandoned
  from graphile_worker.jobs shown join graphile_worker._private_jobs using (id)`;

interface Dumped {
  task: string;
  payload: unknown;
  queue: string | null;
  runAt: string;
  priority?: number;
}

/** Without scheduled work, which comes back by itself. */
export async function dumpQueue(db: Queryable): Promise<Dumped[]> {
  const { rows } = await db.query<Dumped>(`
    select task, payload, queue, priority, to_json("runAt") as "runAt" from (${QUEUE_CONTENTS}) item
    where not abandoned and payload->'_cron' is null order by id`);
  return rows;
}

export async function restoreQueue(db: Queryable, items: Dumped[]): Promise<void> {
  await db.query(
    `select graphile_worker.add_job(task, payload, queue, "runAt", priority => priority)
     from json_to_recordset($1) as item(task text, payload json, queue text, "runAt" timestamptz, priority int)`,
    [JSON.stringify(items)],
  );
}

export interface Waiting {
  id: string;
  task: string;
  payload: unknown;
}

const selectNext = prepared(`
  select item.id, identifier as task, payload
  from graphile_worker._private_jobs item join graphile_worker._private_tasks task on task.id = task_id
  where is_available and attempts = 0 and job_queue_id = $1 and priority = $2 and run_at <= now()
  order by run_at, item.id limit $3`);

/** For the worker that holds the queue, from which no other can take them. One that has failed runs by itself. */
export const nextInQueue = (db: Queryable, queueId: number, priority: number, limit: number) =>
  selectNext<Waiting>(db, queueId, priority, limit);

export const completeItems = prepared('select count(*) from graphile_worker.complete_jobs($1)');

/**
 * A queue is unlocked as its item is deleted. When a frozen worker wakes and deletes an item that another has taken
 * over, the other finds nothing to delete, and its queue would stay locked for four hours.
 */
export async function freeIdleQueues(db: Queryable): Promise<void> {
  await db.query(`
    update graphile_worker._private_job_queues queue set locked_at = null, locked_by = null
    where locked_at < now() - interval '2 seconds' and not exists (
      select from graphile_worker._private_jobs where job_queue_id = queue.id and locked_by = queue.locked_by)`);
}

export async function forgetAbandoned(db: Queryable, before: number): Promise<void> {
  await db.query(
    `select count(*) from graphile_worker.complete_jobs(array(
       select id from graphile_worker.jobs where attempts >= max_attempts and updated_at < $1))`,
    [new Date(before)],
  );
}
