import type { Cursor, FeedPlan } from '../../shared/protocol/protocol';
import { Unreachable, type Fetch } from '../http/http';
import { applySyncAnswer, readCursors } from '../replica/feeds';
import { noteServerTime, noteSynced } from '../replica/meta';
import type { Replica } from '../replica/replica';
import { askForPages } from './ask-for-pages';
import { cursorsAfter } from './cursors-after';
import { outOfStepGuard } from './out-of-step';

/** Pulls pages until every feed is at its head. Each is fetched while the one before is being stored. */
export async function catchUp(replica: Replica, send: Fetch, onPage?: () => void): Promise<void> {
  const guard = outOfStepGuard();
  function pull(cursors: Cursor[], askedAfter: FeedPlan | null | undefined) {
    return { cursors, askedAfter, answering: askForPages(replica, send, '/api/sync/pull', { cursors }) };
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
    else onPage?.();
  }
}

/** A catch-up that has taken this long says that the link is slow. */
const SLOW_MS = 3000;

/** Enough for the largest page to shrink to the smallest. */
const CUTS_IN_A_ROW = 5;

/**
 * Goes on at once after a cut, for as long as the server shows any sign of being there. One request that gets no answer
 * at all proves nothing, as the cut may have come just then.
 */
export async function catchUpThroughCuts(
  replica: Replica,
  send: Fetch,
  onSlow: () => void,
  signal?: AbortSignal,
): Promise<void> {
  const started = performance.now();
  let failures = 0;
  function onPage() {
    failures = 0;
    if (performance.now() - started > SLOW_MS) onSlow();
  }
  for (;;) {
    try {
      return await catchUp(replica, send, onPage);
    } catch (error) {
      const how = error instanceof Unreachable && !signal?.aborted && error.how;
      if (++failures > (how === 'cut' ? CUTS_IN_A_ROW : how === 'unanswered' ? 1 : 0)) throw error;
      if (how === 'cut') onSlow();
    }
  }
}
