import { ESTIMATED_TIMES, type BidView } from '../../../shared/domain/bids/bid';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import { msg, type Message } from '../../../shared/values/words/message';

interface Measure {
  label: Message;
  of: (bid: BidView) => number;
  /** The direction that puts the best bid first. */
  best: 'ascending' | 'descending';
}

export const MEASURES: [Measure, ...Measure[]] = [
  { label: msg('Total'), of: totalOf, best: 'ascending' },
  {
    label: msg('duration::Time'),
    of: ({ estimatedTime }) => ESTIMATED_TIMES.labels.findIndex((label) => label === estimatedTime),
    best: 'ascending',
  },
  { label: msg('Rating'), of: ({ doer }) => doer.standing?.rating ?? 0, best: 'descending' },
  { label: msg('Verified'), of: ({ doer }) => Number(doer.standing?.verified ?? false), best: 'descending' },
];

export interface BidOrder {
  by: Measure;
  direction: Measure['best'];
}

/** A column first puts its best bid on top. Choosing it again turns it round. */
export function orderAfter(by: Measure, order?: BidOrder): BidOrder {
  if (order?.by !== by) return { by, direction: by.best };
  return { by, direction: order.direction === 'ascending' ? 'descending' : 'ascending' };
}

export function inOrder(bids: BidView[], { by, direction }: BidOrder): BidView[] {
  const sign = direction === 'ascending' ? 1 : -1;
  return bids.toSorted((a, b) => sign * (by.of(a) - by.of(b)) || totalOf(a) - totalOf(b));
}
