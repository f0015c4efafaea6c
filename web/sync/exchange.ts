import type { Viewed } from '../../shared/model/collections';
import { userFeed } from '../../shared/sync/feeds';
import type { LookupQuery } from '../../shared/sync/lookup';
import {
  delivery,
  lookupAnswer,
  PROTOCOL_VERSION,
  PUSH_ENTRIES,
  type Caller,
} from '../../shared/sync/protocol';
import { applyDelivery, readCursors } from '../store/feeds';
import { storeLookup } from '../store/lookups';
import { noteServerTime, noteSynced } from '../store/meta';
import { outboxHead } from '../store/outbox';
import type { Replica } from '../store/replica';
import { call, Unreachable, type Fetch } from './http';

export function callerOf({ owner }: Replica): Caller {
  return { protocol: PROTOCOL_VERSION, installationId: owner.installationId, userId: owner.userId };
}

/** Downloading a feed again mends it. If this many tries do not, asking at once again will not either. */
const MAX_OUT_OF_STEP = 5;

function outOfStepGuard() {
  let count = 0;
  return (inStep: boolean) => {
    if (!inStep && ++count > MAX_OUT_OF_STEP) throw new Error('The replica does not match its feeds.');
  };
}

/** Sends the outbox until it is empty. Any number of tabs and workers may do so at once. */
export async function drain(replica: Replica, send: Fetch): Promise<void> {
  const guard = outOfStepGuard();
  let size = PUSH_ENTRIES;
  for (;;) {
    const { replicaId, entries } = await outboxHead(replica, size);
    if (!entries.length) return;
    const cursors = (await readCursors(replica)).filter(
      ({ feed }) => feed === userFeed(replica.owner.userId),
    );
    try {
      const answer = await call(send, '/api/sync/push', delivery, {
        ...callerOf(replica),
        replicaId,
        entries,
        cursors,
      });
      guard((await applyDelivery(replica, answer)) && answer.pages.length > 0);
    } catch (error) {
      if (!(error instanceof Unreachable && error.maybeTooLarge && entries.length > 1)) throw error;
      size = Math.ceil(entries.length / 2);
    }
  }
}

/** Pulls pages until every feed is at its head. */
export async function catchUp(replica: Replica, send: Fetch): Promise<void> {
  const guard = outOfStepGuard();
  for (;;) {
    const answer = await call(send, '/api/sync/pull', delivery, {
      ...callerOf(replica),
      cursors: await readCursors(replica),
    });
    await noteServerTime(replica, answer.serverTime);
    const inStep = await applyDelivery(replica, answer);
    guard(inStep);
    if (inStep && !answer.more) return noteSynced(replica, answer.serverTime);
  }
}

export const lookupKey = (query: LookupQuery) => JSON.stringify(query);

/** Asks the server for rows that the feeds may not hold, and keeps the answer in the replica. */
export async function lookUp(replica: Replica, send: Fetch, query: LookupQuery): Promise<void> {
  const { rows, more } = await call(send, '/api/sync/lookup', lookupAnswer, { ...callerOf(replica), query });
  await storeLookup(replica, lookupKey(query), { rows: rows as unknown as Viewed[], more });
}
