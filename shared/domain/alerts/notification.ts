import { DAY, type Instant } from '../../values/time/time';
import type { Topic } from '../alert-settings/settings';

/** Something that one person should hear of, as a mutation raises it. */
export interface Alert {
  /** Derived from what happened and who is told, so that raising it twice tells them once. */
  id: string;
  userId: string;
  topic: Topic;
  /** Null for a timer or an admin. */
  actorId: string | null;
  /** Our own words. `{name}` stands for the actor. */
  title: string;
  body: string;
  /** The screen that it opens. */
  path: string;
  /** The task that it is about, which its reader must be able to see. */
  taskId: string | null;
  /** The task or message that `body` quotes. */
  quotedId: string | null;
  createdAt: Instant;
}

/** An alert in its reader's inbox. A thread has one for each member, which each new message rewrites. */
export interface Notification extends Alert {
  /** Apart from the title, so that it can be erased with the account. */
  actorName: string;
  /** Rises when it is rewritten, so that a late read mark does not cover what came after it. */
  revision: number;
  /** The revision that last went out by push, mail and SMS. */
  alerted: number;
  read: boolean;
  /** An archived one is read on request. A retracted one is shown to nobody. */
  state: 'listed' | 'archived' | 'retracted';
}

export const INBOX_KEPT = 90 * DAY;

export const headline = ({ title, actorName }: Notification) => title.replace('{name}', () => actorName);

export const threadAlertId = (conversationId: string, userId: string) => `${conversationId}~${userId}`;
