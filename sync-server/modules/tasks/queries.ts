import { findPage, type Found, type Reader, type Window } from '../../sync/reader';
import { BidEntity, TaskEntity } from './entities';

const NEWEST = { createdAt: 'desc', id: 'asc' } as const;

export function findOwnTasks(
  reader: Reader,
  where: { creatorId: string } | { invitedDoerId: string },
  window: Window,
): Promise<Found> {
  return findPage(window, (page) =>
    reader.em().find(TaskEntity, where, { ...page, fields: ['id'], orderBy: NEWEST }),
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
