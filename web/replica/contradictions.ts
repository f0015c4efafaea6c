import { aggregateKey } from '../../shared/kernel/aggregate';
import type { Prepared } from '../../shared/kernel/mutation';
import { MUTATIONS } from '../../shared/registry/mutations';
import { isRefused, refuse, type Refused } from '../../shared/values/refusals/refusal';
import type { Instant } from '../../shared/values/time/time';
import { readHeld } from './held-rows';
import { decideOnDevice } from './previews';
import type { Replica } from './replica';

/**
 * Why work cannot follow an accept that still waits. An accept has no preview, so the rows alone would let the user
 * withdraw a bid that they are about to be hired on.
 */
export async function findContradiction(
  replica: Replica,
  mutation: Prepared,
  time: Instant,
): Promise<Refused | null> {
  const { userId } = replica.owner;
  const tasks = mutation.scope.writes.filter(({ kind }) => kind === 'task').map(aggregateKey);
  const related = await Promise.all(
    tasks.map((key) => replica.outbox.where('aggregates').equals(key).toArray()),
  );
  const accepts = related.flat().flatMap(({ name, input }) => {
    const accept = MUTATIONS[name].contested && MUTATIONS[name].prepare(input, userId);
    return accept && !isRefused(accept) ? { ...accept, contested: false } : [];
  });
  if (!accepts.length) return null;
  const work = [...accepts, mutation];
  const [meta, { rows }] = await Promise.all([replica.readMeta(), readHeld(replica, work)]);
  const { guesses } = decideOnDevice(
    replica,
    meta,
    rows,
    work.map((one) => ({ time, mutation: one })),
  );
  return guesses.at(-1)?.code === 'conflict'
    ? refuse('conflict', 'You have already accepted, and that is waiting to send. This would contradict it.')
    : null;
}
