import type { Viewed } from '../../shared/model/collections';
import type { LookupQuery } from '../../shared/sync/lookup';
import { lookupAnswer } from '../../shared/sync/protocol';
import { storeLookup } from '../store/lookups';
import type { Replica } from '../store/replica';
import { callerOf } from './caller';
import { call, type Fetch } from './http';

export const lookupKey = (query: LookupQuery) => JSON.stringify(query);

/** Asks the server for rows that the feeds may not hold, and keeps the answer in the replica. */
export async function lookUp(replica: Replica, send: Fetch, query: LookupQuery): Promise<void> {
  const { rows, more } = await call(send, '/api/sync/lookup', lookupAnswer, { ...callerOf(replica), query });
  await storeLookup(replica, lookupKey(query), { rows: rows as unknown as Viewed[], more });
}
