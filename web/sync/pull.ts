import { syncAnswer, type Cursor, type FeedPlan } from '../../shared/protocol/protocol';
import { call, callerOf, type Fetch } from '../http/http';
import { applySyncAnswer, readCursors } from '../replica/feeds';
import { noteServerTime, noteSynced } from '../replica/meta';
import type { Replica } from '../replica/replica';
import { cursorsAfter } from './cursors-after';
import { outOfStepGuard } from './out-of-step';

/** Pulls pages until every feed is at its head. Each is fetched while the one before is being stored. */
export async function catchUp(replica: Replica, send: Fetch): Promise<void> {
  const guard = outOfStepGuard();
  function pull(cursors: Cursor[], askedAfter: FeedPlan | null | undefined) {
    const answering = call(send, '/api/sync/pull', syncAnswer, { ...callerOf(replica), cursors });
    // One that was asked for ahead may never be awaited.
    answering.catch(() => undefined);
    return { cursors, askedAfter, answering };
  }
  let ahead: ReturnType<typeof pull> | undefined;
  for (;;) {
    const { cursors, askedAfter, answering }: ReturnType<typeof pull> =
      ahead ?? pull(await readCursors(replica), (await replica.readMeta()).plan);
    const answer = await answering;
    // An answer that waited for the page before it no longer tells the time.
    if (!ahead) await noteServerTime(replica, answer.serverTime);
    ahead = answer.more ? pull(cursorsAfter(cursors, answer), answer.plan) : undefined;
    const inStep = await applySyncAnswer(replica, answer, askedAfter);
    guard(inStep);
    if (!inStep) ahead = undefined;
    else if (!answer.more) return noteSynced(replica, answer.serverTime);
  }
}
