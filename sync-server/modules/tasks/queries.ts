import { findPage, type Found, type Reader, type Window } from '../../sync/reader';
import { TaskEntity } from './entities';

export const NEWEST = { createdAt: 'desc', id: 'asc' } as const;

export function findOwnTasks(
  reader: Reader,
  where: { creatorId: string } | { invitedDoerId: string },
  window: Window,
): Promise<Found> {
  return findPage(window, (page) =>
    reader.em().find(TaskEntity, where, { ...page, fields: ['id'], orderBy: NEWEST }),
  );
}
