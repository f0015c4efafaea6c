import type { Viewed } from '../../shared/model/collections';
import { userFeed } from '../../shared/sync/feeds';
import type { LookupQuery } from '../../shared/sync/lookup';
import {
  delivery,
  lookupAnswer,
  PROTOCOL_VERSION,
  PUSH_ENTRIES,
  type Caller,
  type Cursor,
  type Delivery,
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
    const [{ replicaId, entries }, all] = await Promise.all([
      outboxHead(replica, size),
      readCursors(replica),
    ]);
    if (!entries.length) return;
    const cursors = all.filter(({ feed }) => feed === userFeed(replica.owner.userId));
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

/** Where the cursors will stand once an answer is stored. */
function cursorsAfter(cursors: Cursor[], { pages }: Delivery): Cursor[] {
  const moved = pages.map(({ feed, to, checksum }) => ({ feed, version: to, checksum: checksum ?? 0 }));
  return [...moved, ...cursors.filter(({ feed }) => !moved.some((cursor) => cursor.feed === feed))];
}

/** Pulls pages until every feed is at its head. Each is fetched while the one before is being stored. */
export async function catchUp(replica: Replica, send: Fetch): Promise<void> {
  const guard = outOfStepGuard();
  function pull(cursors: Cursor[]) {
    const answering = call(send, '/api/sync/pull', delivery, { ...callerOf(replica), cursors });
    // One that was asked for ahead may never be awaited.
    answering.catch(() => undefined);
    return { cursors, answering };
  }
  let ahead: ReturnType<typeof pull> | undefined;
  for (;;) {
    const { cursors, answering }: ReturnType<typeof pull> = ahead ?? pull(await readCursors(replica));
    const answer = await answering;
    // An answer that waited for the page before it no longer tells the time.
    if (!ahead) await noteServerTime(replica, answer.serverTime);
    ahead = answer.more ? pull(cursorsAfter(cursors, answer)) : undefined;
    const inStep = await applyDelivery(replica, answer);
    guard(inStep);
    if (!inStep) ahead = undefined;
    else if (!answer.more) return noteSynced(replica, answer.serverTime);
  }
}

export const lookupKey = (query: LookupQuery) => JSON.stringify(query);

/** Asks the server for rows that the feeds may not hold, and keeps the answer in the replica. */
export async function lookUp(replica: Replica, send: Fetch, query: LookupQuery): Promise<void> {
  const { rows, more } = await call(send, '/api/sync/lookup', lookupAnswer, { ...callerOf(replica), query });
  await storeLookup(replica, lookupKey(query), { rows: rows as unknown as Viewed[], more });
}
