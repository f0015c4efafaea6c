import { refuse, type Refusal, type Refused } from '../../values/refusals/refusal';
import { codeOf, phrase, type Code, type Phrase } from '../../values/words/phrase';
import { NOT_OPEN } from '../tasks/lifecycle';
import type { Task } from '../tasks/task';
import { WHY_REJECTED, type Bid, type BidStatus, type RejectionReason } from './bid';

export type BidAction = keyof typeof LIFECYCLE;

/** Only a pending bid can change. */
const LIFECYCLE = {
  edit: { who: 'doer', to: 'pending', only: 'bid.not-yours-to-edit' },
  confirm: { who: 'doer', to: 'pending', only: 'bid.not-yours-to-confirm' },
  withdraw: { who: 'doer', to: 'withdrawn', only: 'bid.not-yours-to-withdraw' },
  decline: { who: 'creator', to: 'rejected', only: 'bid.not-yours-to-decline' },
  accept: { who: 'creator', to: 'accepted', only: 'bid.not-yours-to-accept' },
  counter: { who: 'either', to: 'pending' },
  'withdraw-counter': { who: 'either', to: 'pending' },
  'accept-counter': { who: 'either', to: 'accepted' },
} satisfies Record<string, { who: 'doer' | 'creator' | 'either'; to: BidStatus; only?: Code }>;

const TASK_ENDINGS: RejectionReason[] = ['other-hired', 'task-cancelled', 'task-closed', 'called-off'];

export const OPEN_AGAIN = phrase('task.open-again');

/** The bid ended because its task did, and the task has been reopened since. */
export const isReopenedFor = ({ rejectedBecause }: Bid, task: Task) =>
  task.status === 'open' && rejectedBecause !== null && TASK_ENDINGS.includes(rejectedBecause);

export function whyNotPending(bid: Bid, task: Task): Phrase {
  if (isReopenedFor(bid, task)) return OPEN_AGAIN;
  if (bid.rejectedBecause) return WHY_REJECTED[bid.rejectedBecause];
  return phrase(
    bid.status === 'accepted' || bid.status === 'withdrawn'
      ? `bid.already-${bid.status}`
      : 'bid.already-rejected',
  );
}

/** Whether a refusal said that a task no longer took bids. */
export const saysTaskEnded = ({ message }: Refusal) =>
  [...TASK_ENDINGS.map((reason) => WHY_REJECTED[reason]), ...NOT_OPEN].some(
    ({ code }) => code === codeOf(message),
  );

export const BID_NOT_FOUND = refuse('not-found', phrase('bid.not-found'));

export function bidTransition(
  bid: Bid,
  task: Task,
  action: BidAction,
  userId: string,
): { to: BidStatus } | Refused {
  const step = LIFECYCLE[action];
  const { who, to } = step;
  if (who === 'either') {
    if (userId !== bid.doerId && userId !== task.creatorId) return BID_NOT_FOUND;
  } else if (userId !== (who === 'doer' ? bid.doerId : task.creatorId)) {
    return refuse('forbidden', phrase(step.only));
  }
  return bid.status === 'pending' ? { to } : refuse('conflict', whyNotPending(bid, task));
}

export const canOnBid = (bid: Bid, task: Task, action: BidAction, userId: string) =>
  'to' in bidTransition(bid, task, action, userId);
