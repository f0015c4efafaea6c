import { defineCollection } from '../../kernel/collection';
import type { DomainEvent } from '../../kernel/events';
import { hidden, shown, type RowOf } from '../../kernel/row';
import { onRequest, userFeed } from '../../protocol/feeds';
import { DAY, type Instant } from '../../values/time/time';
import type { Topic } from '../alert-settings/settings';

const RAISED = {
  /** Derived from what happened and who is told, so that raising it twice tells them once. */
  id: shown<string>(),
  userId: shown<string>(),
  topic: shown<Topic>(),
  /** Null for a timer or an admin. */
  actorId: shown<string | null>(),
  /** Our own words. `{name}` stands for the actor. */
  title: shown<string>(),
  body: shown<string>(),
  /** The screen that it opens. */
  path: shown<string>(),
  /** The task that it is about, which its reader must be able to see. */
  taskId: shown<string | null>(),
  /** The task or message that `body` quotes. */
  quotedId: shown<string | null>(),
  createdAt: shown<Instant>(),
};

/** Something that one person should hear of, as a mutation raises it. */
export type Alert = RowOf<typeof RAISED>;

const NOTIFICATION_FIELDS = {
  ...RAISED,
  /** Apart from the title, so that it can be erased with the account. */
  actorName: shown<string>(),
  /** Rises when it is rewritten, so that a late read mark does not cover what came after it. */
  revision: shown<number>(),
  /** The revision that last went out by push, mail and SMS. */
  alerted: hidden(0),
  read: shown<boolean>(),
  /** An archived one is read on request. A retracted one is shown to nobody. */
  state: shown<'listed' | 'archived' | 'retracted'>(),
};

/** An alert in its reader's inbox. A thread has one for each member, which each new message rewrites. */
export type Notification = RowOf<typeof NOTIFICATION_FIELDS>;

export const INBOX_KEPT = 90 * DAY;

export const headline = ({ title, actorName }: Notification) => title.replace('{name}', () => actorName);

declare module '../../kernel/events' {
  interface Events {
    'alerts-raised': { alerts: Alert[] };
  }
}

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

export const notificationsCollection = defineCollection('notifications', {
  fields: NOTIFICATION_FIELDS,
  aggregate: 'notification',
  by: 'id',
  people: ['userId'],
  audience: ({ userId, state }) =>
    ({ listed: [userFeed(userId)], archived: [onRequest(userFeed(userId))], retracted: [] })[state],
  indexes: ['createdAt'],
  export: (inbox) => ({ notifications: inbox.toSorted((a, b) => a.createdAt - b.createdAt) }),
  erase: () => null,
});
