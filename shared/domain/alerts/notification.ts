import { defineCollection } from '../../kernel/collection';
import type { DomainEvent } from '../../kernel/events';
import { defaultsOf, hidden, shown, type RowOf } from '../../kernel/row';
import { onRequest, userFeed } from '../../protocol/feeds';
import { DAY, type Instant } from '../../values/time/time';
import type { Phrase } from '../../values/words/phrase';
import type { Topic } from '../alert-settings/settings';

const RAISED = {
  /** Derived from what happened and who is told, so that raising it twice tells them once. */
  id: shown<string>(),
  userId: shown<string>(),
  topic: shown<Topic>(),
  /** Null for a timer or an admin. */
  actorId: shown<string | null>(),
  /** Its headline, which is given the actor's name when it is read. Null only where `title` stands in. */
  news: shown<Phrase | null>(null),
  /** What a user wrote. It is apart from the phrases, so that it can be taken back. */
  body: shown<string>(),
  /** Our own words, in place of the body or around it. */
  detail: shown<Phrase | null>(null),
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
  /** The English that 0.2.0 stored or queued, with `{name}` for the actor. Empty since. */
  title: shown(''),
  /** Apart from the headline, so that it can be erased with the account. */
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

export const NEW_NOTIFICATION = defaultsOf(NOTIFICATION_FIELDS);

export const isDigest = ({ news }: Pick<Alert, 'news'>) => news?.code === 'alert.by.matches';

export const namesActor = ({ code }: Phrase) => code.startsWith('alert.by.');

declare module '../../kernel/events' {
  interface Events {
    'alerts-raised': { alerts: Alert[] };
  }
}

export type AlertWords = Pick<Alert, 'news' | 'detail' | 'path'>;

export const aboutAccount = (userId: string, now: Instant, words: AlertWords): Alert => ({
  id: `${userId}~account~${now}`,
  userId,
  topic: 'verification',
  actorId: null,
  body: '',
  taskId: null,
  quotedId: null,
  createdAt: now,
  ...words,
});

/** Tells someone of a change to their account that they did not make. */
export const accountAlert = (userId: string, now: Instant, words: AlertWords): DomainEvent => ({
  type: 'alerts-raised',
  alerts: [aboutAccount(userId, now, words)],
});

export const notificationsCollection = defineCollection('notifications', {
  fields: NOTIFICATION_FIELDS,
  aggregate: 'notification',
  by: 'id',
  people: ['userId'],
  audience: ({ userId, state }) =>
    ({ listed: [userFeed(userId)], archived: [onRequest(userFeed(userId))], retracted: [] })[state],
  indexes: ['createdAt'],
  export: (notifications) => ({ notifications }),
  erase: () => null,
});
