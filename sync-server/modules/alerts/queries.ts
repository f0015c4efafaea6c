import type { Found, Reader, Window } from '../../sync/reader';
import { NotificationEntity } from './entities';

export function findNotifications(
  reader: Reader,
  userId: string,
  which: 'all' | 'archived',
  window: Window,
): Promise<Found> {
  const state = which === 'all' ? { $ne: 'retracted' as const } : which;
  return reader.findIds(NotificationEntity, { userId, state }, window);
}

export const countUnread = (reader: Reader, userId: string) =>
  reader.em().count(NotificationEntity, { userId, state: 'listed', read: false });
