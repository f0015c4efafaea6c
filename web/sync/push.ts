import { userFeed } from '../../shared/sync/feeds';
import { delivery, PUSH_ENTRIES } from '../../shared/sync/protocol';
import { applyDelivery, readCursors } from '../store/feeds';
import { outboxHead } from '../store/outbox';
import type { Replica } from '../store/replica';
import { callerOf } from './caller';
import { call, Unreachable, type Fetch } from './http';
import { outOfStepGuard } from './out-of-step';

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
