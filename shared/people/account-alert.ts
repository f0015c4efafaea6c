import type { Alert } from '../alerts/notification';
import type { DomainEvent } from '../model/events';
import type { Instant } from '../model/time';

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
