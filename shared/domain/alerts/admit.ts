import type { Aggregate } from '../../kernel/aggregate';
import type { Scope } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { MINUTE } from '../../values/time/time';
import { isMuted, type AlertSettings, type ChannelName } from '../alert-settings/settings';
import { unreadCount } from '../chat/conversation';
import { fullName, hasBlocked } from '../people/person';
import { personAggregate } from '../people/profile';
import { visibleTo } from '../people/visible-to';
import { isDigest, NEW_NOTIFICATION, type Alert, type Notification } from './notification';

/** Messages that follow an unread one this closely are one burst, and make one alert. */
const BURST_PAUSE = 30 * MINUTE;

const threadOf = ({ id, topic }: Alert) => (topic === 'message' ? id.slice(0, id.lastIndexOf('~')) : null);

/** The rows that `mayBeTold` reads. */
export function contextOf(alert: Alert): Aggregate[] {
  const thread = threadOf(alert);
  const reads = [alert.userId, alert.actorId].flatMap((id) => (id ? personAggregate(id) : []));
  if (alert.taskId) reads.push({ kind: 'task', id: alert.taskId });
  if (thread) reads.push({ kind: 'conversation', id: thread });
  return reads;
}

export const scopeOf = (alert: Alert): Scope => ({
  writes: [{ kind: 'notification', id: alert.id }],
  reads: contextOf(alert),
});

/** A job that is agreed goes on after a block, so its news still passes. */
export function isAboutJob(rows: RowSet, { id, topic }: Alert): boolean {
  const event = rows.get('taskEvents', id.slice(0, id.lastIndexOf('~')));
  return topic === 'review' || rows.get('agreements', event?.bidId ?? '') !== undefined;
}

/** Asked as an alert enters the inbox, and again before each delivery, since a delivery can wait for hours. */
export function mayBeTold(rows: RowSet, alert: Alert): boolean {
  const reader = rows.get('profiles', alert.userId);
  const actor = alert.actorId ? rows.get('profiles', alert.actorId) : undefined;
  if (reader?.status !== 'active' || reader.id === actor?.id) return false;
  const blocked = actor && (hasBlocked(reader, actor.id) || hasBlocked(actor, reader.id));
  if (blocked && !isAboutJob(rows, alert)) return false;

  const conversation = rows.get('conversations', threadOf(alert) ?? '');
  if (conversation) return unreadCount(conversation, reader.id) > 0;
  if (!alert.taskId) return true;
  if (alert.topic === 'match' && rows.get('tasks', alert.taskId)?.status !== 'open') return false;
  const seen = visibleTo(reader.id, rows, [{ kind: 'task', id: alert.taskId }]);
  return seen.some(({ collection }) => collection === 'tasks');
}

/** A thief could mute the news that payment details changed. Its mail is account mail, to the address of the login. */
export const goesBy = (channel: ChannelName, { news, topic }: Alert, reader: AlertSettings) =>
  news?.code === 'alert.own-handles-changed' ? channel !== 'email' : !isMuted(reader, topic, channel);

/** Whether an alert takes the place of the one with its id. */
function rewrites(alert: Alert, before: Notification): boolean {
  if (alert.topic === 'message') return before.quotedId !== alert.quotedId;
  if (alert.topic === 'match') return before.state === 'retracted' || (isDigest(alert) && before.read);
  const isLaterEdit = alert.news?.code === 'alert.by.edited' && alert.createdAt > before.createdAt;
  return isLaterEdit && (before.read || before.state !== 'listed');
}

/** The inbox's row for an alert, or null when it is dropped. */
export function admit(rows: RowSet, alert: Alert): Notification | null {
  const before = rows.get('notifications', alert.id);
  if (before && !(before.createdAt <= alert.createdAt && rewrites(alert, before))) return null;
  if (!mayBeTold(rows, alert)) return null;
  const revision = (before?.revision ?? 0) + 1;
  // A digest goes out once. Later tasks of its burst only bring it back to the inbox, unread.
  const sameBurst =
    before &&
    (isDigest(alert) ||
      (before.state === 'listed' && !before.read && alert.createdAt - before.createdAt <= BURST_PAUSE));
  const actor = rows.get('profiles', alert.actorId ?? '');
  return {
    ...NEW_NOTIFICATION,
    ...alert,
    // The name as it is now, since the account may have been deleted meanwhile.
    actorName: actor ? fullName(actor) : '',
    revision,
    alerted: sameBurst ? before.alerted : revision,
    read: false,
    state: 'listed',
  };
}
