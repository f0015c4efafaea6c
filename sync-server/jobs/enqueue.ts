import type { DomainEvent } from '../../shared/model/events';
import { prepared, type Queryable } from '../db/transaction';

const addJobs = prepared(
  `select graphile_worker.add_job(event->>'type', event) from json_array_elements($1) as event`,
);

/** In the mutation's own transaction, so that a crash loses no event and a replayed push repeats none. */
export async function enqueue(db: Queryable, events: DomainEvent[]): Promise<void> {
  const distinct = new Set(events.map((event) => JSON.stringify(event)));
  if (distinct.size) await addJobs(db, `[${[...distinct].join()}]`);
}
