import { refuse, type Refused } from '../model/refusal';
import type { Task } from '../tasks/task';
import type { Bid, BidStatus } from './bid';

export type BidAction = 'edit' | 'confirm' | 'withdraw' | 'accept';

/** Only a pending bid can change. */
const LIFECYCLE: Record<BidAction, { who: 'doer' | 'creator'; to: BidStatus }> = {
  edit: { who: 'doer', to: 'pending' },
  confirm: { who: 'doer', to: 'pending' },
  withdraw: { who: 'doer', to: 'withdrawn' },
  accept: { who: 'creator', to: 'accepted' },
};

function whyNotPending(bid: Bid): string {
  if (bid.rejectedBecause === 'other-hired') return 'This task has already been assigned to another bid.';
  if (bid.rejectedBecause === 'task-cancelled') return 'This task has been cancelled.';
  return `This bid has already been ${bid.status}.`;
}

export function bidTransition(
  bid: Bid,
  task: Task,
  action: BidAction,
  userId: string,
): { to: BidStatus } | Refused {
  const { who, to } = LIFECYCLE[action];
  if (userId !== (who === 'doer' ? bid.doerId : task.creatorId)) {
    return refuse(
      'forbidden',
      `Only the ${who === 'doer' ? 'bidder' : 'task creator'} can ${action} this bid.`,
    );
  }
  return bid.status === 'pending' ? { to } : refuse('conflict', whyNotPending(bid));
}

export const canOnBid = (bid: Bid, task: Task, action: BidAction, userId: string) =>
  'to' in bidTransition(bid, task, action, userId);
