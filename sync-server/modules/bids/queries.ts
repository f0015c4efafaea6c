import { findPage, type Found, type Reader, type Window } from '../../sync/reader';
import { NEWEST } from '../tasks/queries';
import { BidEntity } from './entities';

export function findBidsBy(reader: Reader, doerId: string, window: Window): Promise<Found> {
  return findPage(window, (page) =>
    reader.em().find(BidEntity, { doerId }, { ...page, fields: ['id'], orderBy: NEWEST }),
  );
}

export async function taskIdsOfBids(reader: Reader, bidIds: string[]): Promise<string[]> {
  const bids = await reader.em().find(BidEntity, { id: { $in: bidIds } }, { fields: ['taskId'] });
  return bids.map((bid) => bid.taskId);
}
