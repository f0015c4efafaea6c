import * as z from 'zod/mini';
import { choice } from '../input/choice';
import { count, id } from '../input/id';
import { orElse, partial } from '../input/reading';
import { flag, paragraphs } from '../input/text';
import { changesBetween } from '../model/change';
import { edited, pick } from '../model/fields';
import { LIMITS } from '../model/limits';
import { defineMutation, type Context } from '../model/mutation';
import { isRefused, refuse, termsChanged, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import { depositPercentage, money, optionalMoney, paymentMethods, paymentTerms } from '../money/inputs';
import { actorOf, CREATORS_CANNOT_BID } from '../people/actor';
import { whyNoDealings } from '../people/dealings';
import { qualifications } from '../people/inputs';
import { mayBid } from '../people/profile';
import { OFFER_FIELDS } from '../tasks/agreement';
import { hire } from '../tasks/hire';
import { changesSince, record } from '../tasks/history';
import { checkTermsSeen, findTask, moveTask, rejected, taskScope } from '../tasks/steps';
import type { Task } from '../tasks/task';
import { BID_TERMS, ESTIMATED_TIMES, isLive, needsConfirming, type Bid } from './bid';
import { bidTransition, type BidAction } from './lifecycle';

const ids = { taskId: id('taskId'), bidId: id('bidId') };
const termsRevision = z.optional(count('termsRevision'));

const offer = z.object({
  amount: money('Bid amount', 1, 'Please enter a valid bid amount: it must be more than $0.'),
  estimatedTime: choice('Estimated time', ESTIMATED_TIMES),
  message: orElse(paragraphs('Message', { max: LIMITS.bidMessage, optional: true }), ''),
  qualifications: orElse(qualifications, []),
  needsSiteVisit: orElse(flag('needsSiteVisit'), false),
  siteVisitCost: orElse(optionalMoney('Site visit cost'), 0),
  preferredPaymentMethods: orElse(paymentMethods, []),
  paymentTerms: orElse(paymentTerms, ''),
  depositPercentage: orElse(depositPercentage, 0),
});

export const BID_NOT_FOUND = refuse('not-found', 'Bid not found.');

export const ALREADY_BID = refuse('conflict', 'You have already bid on this task. Edit that bid instead.');

const withoutUnusedVisit = (bid: Bid): Bid => (bid.needsSiteVisit ? bid : { ...bid, siteVisitCost: 0 });

/** The bid with the status that the action gives it, if the lifecycle allows the action. */
function moveBid(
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

export const placeBid = defineMutation({
  input: z.extend(offer, { ...ids, termsRevision }),
  scope: taskScope,
  decide(rows, input, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    const task = moveTask(rows, input.taskId, 'bid', context);
    if (isRefused(task)) return task;
    if (!mayBid(actor)) return CREATORS_CANNOT_BID;
    const obstacle = whyNoDealings(rows, actor.id, task.creatorId);
    if (obstacle) return obstacle;
    const bids = rows.within('bids', task.id);
    if (rows.get('bids', input.bidId) ?? bids.some((bid) => bid.doerId === actor.id && isLive(bid))) {
      return ALREADY_BID;
    }
    if (bids.length >= LIMITS.bidsPerTask) {
      return refuse('conflict', `This task has reached its limit of ${LIMITS.bidsPerTask} bids.`);
    }
    const bid = withoutUnusedVisit({
      id: input.bidId,
      taskId: task.id,
      doerId: actor.id,
      ...pick(input, OFFER_FIELDS),
      status: 'pending',
      rejectedBecause: null,
      revision: 1,
      termsRevision: task.termsRevision,
      createdAt: context.now,
    });
    const event = record(rows, task.id, 'bid-placed', context, { bidId: bid.id });
    return (
      checkTermsSeen(rows, task, input.termsRevision) ?? { changes: { bids: [bid], taskEvents: [event] } }
    );
  },
});

/** An edit also agrees to the task's terms as the doer saw them. */
export const editBid = defineMutation({
  input: z.extend(partial(offer), { ...ids, termsRevision }),
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'edit', context);
    if (isRefused(found)) return found;
    const { task, bid: before } = found;
    const unseen = checkTermsSeen(rows, task, input.termsRevision);
    if (unseen) return unseen;
    const after = withoutUnusedVisit({ ...edited(before, input), termsRevision: task.termsRevision });
    const changes = changesBetween(BID_TERMS, before, after);
    if (!changes.length) return { changes: { bids: [after] } };
    if (before.revision > LIMITS.editsPerBid) {
      return refuse(
        'conflict',
        `A bid can be edited ${LIMITS.editsPerBid} times. Withdraw it and bid again.`,
      );
    }
    const revision = before.revision + 1;
    const event = record(rows, task.id, 'bid-edited', context, { bidId: before.id, revision, changes });
    return { changes: { bids: [{ ...after, revision }], taskEvents: [event] } };
  },
});

/** The doer stands by a bid after the task was edited. */
export const confirmBid = defineMutation({
  input: z.object({ ...ids, termsRevision }),
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'confirm', context);
    if (isRefused(found)) return found;
    const { task, bid } = found;
    const unseen = checkTermsSeen(rows, task, input.termsRevision);
    if (unseen) return unseen;
    if (!needsConfirming(bid, task)) return { changes: {} };
    const event = record(rows, task.id, 'bid-confirmed', context, { bidId: bid.id });
    return { changes: { bids: [{ ...bid, termsRevision: task.termsRevision }], taskEvents: [event] } };
  },
});

export const withdrawBid = defineMutation({
  input: z.object(ids),
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'withdraw', context);
    if (isRefused(found)) return found;
    const event = record(rows, input.taskId, 'bid-withdrawn', context, { bidId: input.bidId });
    return { changes: { bids: [found.bid], taskEvents: [event] } };
  },
});

export const declineBid = defineMutation({
  input: z.object(ids),
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'decline', context);
    if (isRefused(found)) return found;
    const event = record(rows, input.taskId, 'bid-declined', context, { bidId: input.bidId });
    return { changes: { bids: [rejected(found.bid, 'declined')], taskEvents: [event] } };
  },
});

export const acceptBid = defineMutation({
  input: z.object({ ...ids, bidRevision: z.optional(count('bidRevision')) }),
  contested: true,
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'accept', context);
    if (isRefused(found)) return found;
    const task = moveTask(rows, input.taskId, 'accept', context);
    if (isRefused(task)) return task;
    const { bid } = found;
    if (needsConfirming({ ...bid, status: 'pending' }, task)) {
      return refuse(
        'conflict',
        'You edited the task after this bid. It can be accepted once its doer confirms it.',
      );
    }
    if (input.bidRevision !== undefined && input.bidRevision !== bid.revision) {
      return termsChanged(
        'The bid was edited after you saw it. Check what changed, then confirm.',
        changesSince(rows.within('taskEvents', task.id), bid.id, input.bidRevision),
        { bidRevision: bid.revision },
      );
    }
    return hire(rows, task, bid, 'bid-accepted', context);
  },
});
