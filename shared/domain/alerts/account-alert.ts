import type { DomainEvent } from '../../kernel/events';
import type { Instant } from '../../values/time/time';
import type { Alert } from './notification';

/** Tells someone of a change to their account that they did not make. */
export function accountAlert(
  userId: string,
  now: Instant,
  words: Pick<Alert, 'title' | 'body' | 'path'>,
): DomainEvent {
  const alert: Alert = {
    id: `${userId}~account~${now}`,
    userId,
    topic: 'verification',
    actorId: null,
    taskId: null,
    quotedId: null,
    createdAt: now,
    ...words,
  };
  return { type: 'alerts-raised', alerts: [alert] };
}
