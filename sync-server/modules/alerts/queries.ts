import { findPage, type Found, type Reader, type Window } from '../../sync/reader';
import { NotificationEntity } from './entities';

export function findNotifications(
  reader: Reader,
  userId: string,
  which: 'all' | 'archived',
  window: Window,
): Promise<Found> {
  const state = which === 'all' ? { $ne: 'retracted' as const } : which;
  return findPage(window, (page) =>
    reader
      .em()
      .find(
        NotificationEntity,
        { userId, state },
        { ...page, fields: ['id'], orderBy: { createdAt: 'desc', id: 'asc' } },
      ),
  );
}

export const countUnread = (reader: Reader, userId: string) =>
  reader.em().count(NotificationEntity, { userId, state: 'listed', read: false });
