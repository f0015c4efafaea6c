import { refuse, type Refusal, type Refused } from '../../values/refusals/refusal';
import { NOT_OPEN } from '../tasks/lifecycle';
import type { Task } from '../tasks/task';
import { WHY_REJECTED, type Bid, type BidStatus, type RejectionReason } from './bid';

export type BidAction = keyof typeof LIFECYCLE;

/** Only a pending bid can change. */
const LIFECYCLE = {
  edit: { who: 'doer', to: 'pending' },
  confirm: { who: 'doer', to: 'pending' },
  withdraw: { who: 'doer', to: 'withdrawn' },
  decline: { who: 'creator', to: 'rejected' },
  accept: { who: 'creator', to: 'accepted' },
  counter: { who: 'either', to: 'pending' },
  'withdraw-counter': { who: 'either', to: 'pending' },
  'accept-counter': { who: 'either', to: 'accepted' },
} satisfies Record<string, { who: 'doer' | 'creator' | 'either'; to: BidStatus }>;

const TASK_ENDINGS: RejectionReason[] = ['other-hired', 'task-cancelled', 'task-closed', 'called-off'];

export const OPEN_AGAIN = 'This task is open again, and takes new bids.';

/** The bid ended because its task did, and the task has been reopened since. */
export const isReopenedFor = ({ rejectedBecause }: Bid, task: Task) =>
  task.status === 'open' && rejectedBecause !== null && TASK_ENDINGS.includes(rejectedBecause);

export function whyNotPending(bid: Bid, task: Task): string {
  if (isReopenedFor(bid, task)) return OPEN_AGAIN;
  return bid.rejectedBecause ? WHY_REJECTED[bid.rejectedBecause] : `This bid has already been ${bid.status}.`;
}

/** Whether a refusal said that a task no longer took bids. */
export const saysTaskEnded = ({ message }: Refusal) =>
  [...TASK_ENDINGS.map((reason) => WHY_REJECTED[reason]), ...NOT_OPEN].includes(message);

export const BID_NOT_FOUND = refuse('not-found', 'Bid not found.');

export function bidTransition(
  bid: Bid,
  task: Task,
  action: BidAction,
  userId: string,
): { to: BidStatus } | Refused {
  const { who, to } = LIFECYCLE[action];
  if (who === 'either') {
    if (userId !== bid.doerId && userId !== task.creatorId) return BID_NOT_FOUND;
  } else if (userId !== (who === 'doer' ? bid.doerId : task.creatorId)) {
    return refuse(
      'forbidden',
      `Only the ${who === 'doer' ? 'bidder' : 'task creator'} can ${action} this bid.`,
    );
  }
  return bid.status === 'pending' ? { to } : refuse('conflict', whyNotPending(bid, task));
}

export const canOnBid = (bid: Bid, task: Task, action: BidAction, userId: string) =>
  'to' in bidTransition(bid, task, action, userId);
