import type { Alert } from '../domain/alerts/notification';
import type { Instant } from '../values/time/time';

/** Work that follows from a mutation. The server queues each as a job in the mutation's transaction. */
export type DomainEvent =
  | { type: 'person-changed'; personId: string }
  | { type: 'record-changed'; personId: string }
  | { type: 'account-deleted'; personId: string }
  | { type: 'alerts-raised'; alerts: Alert[] }
  | { type: 'task-listed'; taskId: string; at: Instant }
  | { type: 'task-edited'; taskId: string }
  | { type: 'task-unlisted'; taskId: string }
  | { type: 'taken-down'; quotedId: string }
  | { type: 'person-left'; personId: string }
  | { type: 'dealings-ended'; personId: string; otherId: string | null }
  | { type: 'file-judged'; fileId: string }
  | { type: 'files-dropped'; fileIds: string[] }
  | { type: 'conversation-grew'; conversationId: string; archivePosition: number };

/** These people's ratings or counts of tasks have changed. */
export const recount = (...personIds: string[]): DomainEvent[] =>
  personIds.map((personId) => ({ type: 'record-changed', personId }));
