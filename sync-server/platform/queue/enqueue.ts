import { prepared, type Queryable } from '../database/transaction';

/** Background work. The whole object is given to the handler that `type` names. */
export interface QueueItem {
  type: string;
  /** Items with one queue run one at a time, which bounds how many workers a dead service can hold. */
  queue?: string;
  delayMs?: number;
}

const addItems = prepared(`
  select graphile_worker.add_job(item->>'type', item, item->>'queue',
                                 now() + coalesce((item->>'delayMs')::float8, 0) * interval '1 ms')
  from json_array_elements($1) as item`);

/** In the mutation's own transaction, so that a crash loses no event and a replayed push repeats none. */
export async function enqueue(db: Queryable, items: QueueItem[]): Promise<void> {
  const distinct = new Set(items.map((item) => JSON.stringify(item)));
  if (distinct.size) await addItems(db, `[${[...distinct].join()}]`);
}
