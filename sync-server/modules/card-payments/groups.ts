import { perServer } from '../../api/per-server';
import { withLeasedLock, type Confirm } from '../../platform/database/lease';
import { TimeoutError } from '../../platform/database/outage';
import { enqueue } from '../../platform/queue/enqueue';
import type { Services } from '../../sync/services';
import { atMost } from '../../api/at-most';

/** The charges that are settled together: a job's, by its agreement's id, or a doer's payments of fees. */
export interface Group {
  of: 'job' | 'fees';
  id: string;
}

/** Its `transfer_group`, by which Stripe lists it even when our rows know nothing of it. */
export const nameOf = ({ installation }: Services, { of, id }: Group) => `${installation.id}:${of}:${id}`;

/** Null for whatever else goes through the operator's Stripe account. */
export function groupNamed({ installation }: Services, name: string | null | undefined): Group | null {
  const [installationId, of, id] = name?.split(':') ?? [];
  return installationId === installation.id && (of === 'job' || of === 'fees') && id ? { of, id } : null;
}

export const AT_ONCE = 4;

/** For a turn, and then again for the lock. */
const PATIENCE_MS = 20_000;

const gateOf = perServer(() => atMost(AT_ONCE, PATIENCE_MS));

/** The locks that this process holds, or held until it froze. */
const heldBy = perServer(() => new Map<string, Confirm>());

/**
 * One at a time for a group, in all processes. The lock lasts across calls to Stripe, so it has a connection of its
 * own and no transaction. A process that dies or freezes lets go of it.
 */
export function withLock<T>(services: Services, group: Group, work: () => Promise<T>): Promise<T> {
  const [name, held] = [nameOf(services, group), heldBy(services)];
  return gateOf(services)(() =>
    withLeasedLock(services.database.url, { name, patienceMs: PATIENCE_MS }, async (confirm) => {
      // Work whose lock has lapsed is still ending.
      if (held.has(name)) throw new TimeoutError('card payment lock');
      held.set(name, confirm);
      return work().finally(() => held.delete(name));
    }),
  );
}

/** Before acting on what was read under the lock: a process that froze meanwhile may have been overtaken. */
export const confirmLock = async (services: Services, group: Group) =>
  void (await heldBy(services).get(nameOf(services, group))?.());

/** In a few queues, so that a Stripe that hangs holds only that many workers. */
export const queueFor = (id: string) => `cards-${id.charCodeAt(id.length - 1) % AT_ONCE}`;

/** `onlyIfDue` is for the timer, which asks again every minute while a queue is behind. */
export const wake = ({ database }: Services, groups: Group[], onlyIfDue = false) =>
  enqueue(
    database.pool,
    groups.map((group) => ({
      type: 'settle-cards',
      queue: queueFor(group.id),
      by: group.id,
      group,
      onlyIfDue,
    })),
  );
