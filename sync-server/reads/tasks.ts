import { CATEGORIES } from '../../shared/tasks/categories';
import { BidEntity, TaskEntity } from '../db/entities/tasks';
import { findPage, type Found, type Reader, type Window } from './reader';

const NEWEST = { createdAt: 'desc', id: 'asc' } as const;

const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

export async function findOpenTasks(
  reader: Reader,
  { category, location }: { category?: string; location?: string },
  window: Window,
): Promise<Found> {
  const label = category ? CATEGORIES.find(category) : undefined;
  if (category && !label) return { ids: [], more: false };
  const where = {
    status: 'open' as const,
    ...(label && { category: label }),
    ...(location && { location: { $ilike: containing(location) } }),
  };
  return findPage(window, (page) =>
    reader.em().find(TaskEntity, where, { ...page, fields: ['id'], orderBy: NEWEST }),
  );
}

export function findTasksBy(reader: Reader, creatorId: string, window: Window): Promise<Found> {
  return findPage(window, (page) =>
    reader.em().find(TaskEntity, { creatorId }, { ...page, fields: ['id'], orderBy: NEWEST }),
  );
}

export function findBidsBy(reader: Reader, doerId: string, window: Window): Promise<Found> {
  return findPage(window, (page) =>
    reader.em().find(BidEntity, { doerId }, { ...page, fields: ['id'], orderBy: NEWEST }),
  );
}

export async function taskIdsOfBids(reader: Reader, bidIds: string[]): Promise<string[]> {
  const bids = await reader.em().find(BidEntity, { id: { $in: bidIds } }, { fields: ['taskId'] });
  return bids.map((bid) => bid.taskId);
}
