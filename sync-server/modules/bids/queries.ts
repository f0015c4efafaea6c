import type { Found, Reader, Window } from '../../sync/reader';
import { BidEntity } from './entities';

export function findBidsBy(reader: Reader, doerId: string, window: Window): Promise<Found> {
  return reader.findIds(BidEntity, { doerId }, window);
}

export async function taskIdsOfBids(reader: Reader, bidIds: string[]): Promise<string[]> {
  const bids = await reader.em().find(BidEntity, { id: { $in: bidIds } }, { fields: ['taskId'] });
  return bids.map((bid) => bid.taskId);
}
