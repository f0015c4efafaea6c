import type { LookupQuery } from '../../shared/domain/search/lookup';
import type { Viewed } from '../../shared/kernel/names';
import { lookupAnswer } from '../../shared/protocol/protocol';
import { storeLookup } from '../replica/lookups';
import type { Replica } from '../replica/replica';
import { call, callerOf, type Fetch } from './http';
import { lookupKey } from './lookup-key';

const TRIES = 3;

/** Asks the server for rows that the feeds may not hold, and keeps the answer in the replica. */
export async function lookUp(replica: Replica, send: Fetch, query: LookupQuery): Promise<void> {
  for (let tries = 0; tries < TRIES; tries++) {
    const askedAt = Date.now();
    const answer = await call(send, '/api/sync/lookup', lookupAnswer, { ...callerOf(replica), query });
    const rows = answer.rows as unknown as Viewed[];
    if (await storeLookup(replica, lookupKey(query), { ...answer, rows }, askedAt)) return;
  }
  throw new Error('The rows kept changing while they were looked up.');
}
