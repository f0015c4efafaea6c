import * as z from 'zod/mini';
import { pick } from '../../kernel/fields';
import { defineMutation } from '../../kernel/mutation';
import { recount } from '../../registry/events';
import { count, id } from '../../values/input/id';
import { optionalMoney } from '../../values/money/inputs';
import { decimalMoney, formatMoney } from '../../values/money/money';
import { isRefused, refuse, termsChanged } from '../../values/refusals/refusal';
import type { Bid } from '../bids/bid';
import { hire } from '../hires/hire';
import { actorOf, CREATORS_CANNOT_BID } from '../people/actor';
import { whyNoDealings } from '../people/dealings';
import { mayBid } from '../people/profile';
import { record } from './history';
import { passOn } from './standing-order';
import { checkTermsSeen, endOpenTask, moveTask, taskScope, TURN_LAPSED, whyTurnIsOver } from './steps';
import { closingTime, isDue } from './timers';

const taskId = id('taskId');

/** The invited doer takes the task at its budget, so the budget is among the terms that they must have seen. */
export const takeTask = defineMutation({
  input: z.object({
    taskId,
    bidId: id('bidId'),
    termsRevision: z.optional(count('termsRevision')),
    budget: z.optional(optionalMoney('Budget')),
  }),
  contested: true,
  scope: taskScope,
  decide(rows, input, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    const offered = rows.get('tasks', input.taskId);
    const late =
      offered?.invitedDoerId === actor.id
        ? isDue(offered.offerEndsAt, context.now) && TURN_LAPSED
        : whyTurnIsOver(rows, input.taskId, actor.id);
    if (late) return late;
    // A doer's device holds no turns, but it only ever takes what was once private to its user.
    if (context.partial && offered?.invitedDoerId === null)
      return refuse('conflict', 'This task is no longer offered to you alone.');
    const task = moveTask(rows, input.taskId, 'take', context);
    if (isRefused(task)) return task;
    if (!mayBid(actor)) return CREATORS_CANNOT_BID;
    const obstacle = whyNoDealings(rows, actor.id, task.creatorId);
    if (obstacle) return obstacle;
    if (rows.get('bids', input.bidId)) return refuse('conflict', 'That bid already exists.');

    const unseen = checkTermsSeen(rows, task, input.termsRevision);
    const seenBudget = input.budget ?? task.budget;
    if (unseen ?? seenBudget !== task.budget) {
      const budget = { label: 'Budget', from: formatMoney(seenBudget), to: formatMoney(task.budget) };
      const others = unseen?.refusal.changes?.filter(({ label }) => label !== budget.label) ?? [];
      return termsChanged(
        'The task was edited after you saw it. Check what changed, then confirm.',
        budget.from === budget.to ? others : [...others, budget],
        { termsRevision: task.termsRevision, budget: decimalMoney(task.budget) },
      );
    }

    const bid: Bid = {
      id: input.bidId,
      taskId: task.id,
      doerId: actor.id,
      amount: task.budget,
      message: '',
      estimatedTime: '',
      qualifications: [],
      needsSiteVisit: false,
      siteVisitCost: 0,
      depositPercentage: 0,
      ...pick(task, ['preferredPaymentMethods', 'paymentTerms', 'termsRevision']),
      status: 'accepted',
      rejectedBecause: null,
      counters: [],
      validUntil: null,
      revision: 1,
      createdAt: context.now,
    };
    return hire(rows, task, bid, 'taken', context);
  },
});

export const declineTask = defineMutation({
  input: z.object({ taskId }),
  scope: taskScope,
  decide: (rows, input, context) =>
    rows.get('tasks', input.taskId)?.offerEndsAt
      ? passOn(rows, input.taskId, context, 'declined')
      : endOpenTask(rows, input.taskId, 'decline', context),
});

export const makeTaskPublic = defineMutation({
  input: z.object({ taskId }),
  scope: taskScope,
  decide(rows, input, context) {
    const task = moveTask(rows, input.taskId, 'publish', context);
    if (isRefused(task)) return task;
    return {
      changes: {
        tasks: [
          { ...task, invitedDoerId: null, offerEndsAt: null, closesAt: closingTime(task, context.now) },
        ],
        taskEvents: [record(rows, task.id, 'made-public', context)],
      },
      events: recount(task.creatorId),
    };
  },
});
