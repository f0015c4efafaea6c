import { needsConfirming, type BidView } from '../../../shared/domain/bids/bid';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { Task } from '../../../shared/domain/tasks/task';
import { splitFee } from '../../../shared/values/money/money';
import { presentPerson } from '../people/present';

export function presentBid(bid: BidView, task: Task, feePercent: number) {
  const { fee, receives } = splitFee(bid.amount, feePercent);
  return {
    ...bid,
    total: totalOf(bid),
    fee,
    doerReceives: receives,
    counters: bid.counters.map((counter) => ({ withdrawn: false, ...counter })),
    needsConfirming: needsConfirming(bid, task),
    doer: presentPerson(bid.doer),
  };
}
