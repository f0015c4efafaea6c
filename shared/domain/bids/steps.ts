import type { Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { id } from '../../values/input/fields';
import { isRefused, refuse, termsChanged, type Refused } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { whyNoDealings } from '../people/dealings';
import { changesSince } from '../tasks/history';
import { findTask } from '../tasks/steps';
import type { Task } from '../tasks/task';
import type { Bid } from './bid';
import { isLive } from './bid-facts';
import { BID_NOT_FOUND, bidTransition, type BidAction } from './lifecycle';
import { checkStillValid } from './shelf-life';

export const bidIds = { taskId: id('taskId'), bidId: id('bidId') };

/** The bid with the status that the action gives it, if the lifecycle allows the action. */
export function moveBid(
  rows: RowSet,
  { taskId, bidId }: { taskId: string; bidId: string },
  action: BidAction,
  context: Context,
): { task: Task; bid: Bid } | Refused {
  const task = findTask(rows, taskId, context);
  if (isRefused(task)) return task;
  const bid = rows.get('bids', bidId);
  if (bid?.taskId !== taskId) return BID_NOT_FOUND;
  const step = bidTransition(bid, task, action, context.actorId);
  if (isRefused(step)) return step;
  // A block stops a bid from going ahead, but either side can still end it.
  const otherId = context.actorId === bid.doerId ? task.creatorId : bid.doerId;
  const moved = { ...bid, status: step.to };
  return (isLive(moved) ? whyNoDealings(rows, context.actorId, otherId) : null) ?? { task, bid: moved };
}

/** A revision that is left out means the current one. */
export function checkBidSeen(rows: RowSet, bid: Bid, seen: number | undefined): Refused | null {
  if (seen === undefined || seen === bid.revision) return null;
  return termsChanged(
    phrase('bid.edited-since'),
    changesSince(rows.within('taskEvents', bid.taskId), bid.id, seen),
    { bidRevision: bid.revision },
  );
}

/** Why the creator cannot hire on this bid as it stands. */
export function whyNotAcceptable(
  rows: RowSet,
  task: Task,
  bid: Bid,
  seen: number | undefined,
  context: Context,
): Refused | null {
  if (bid.termsRevision !== task.termsRevision) return refuse('conflict', phrase('bid.needs-confirming'));
  return checkStillValid(rows, bid, context) ?? checkBidSeen(rows, bid, seen);
}

export const bidKey = ({ bidId }: { bidId: string }) => `bid ${bidId}`;
