import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { defineMutation } from '../../kernel/mutation';
import { count, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { money } from '../../values/money/inputs';
import { changesBetween } from '../../values/refusals/change';
import { invalid, isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { Merge } from '../edits/merge';
import { historyLine } from '../tasks/history';
import { checkTermsSeen, editScope, taskScope } from '../tasks/steps';
import { BID_TERMS, sideOf, standingCounter, type Bid, type Counter } from './bid';
import { checkShelfLife, shelfLife } from './shelf-life';
import { bidIds, checkBidSeen, moveBid } from './steps';

export const counterAmount = money(phrase('field.amount'), 1, phrase('money.zero'));

/** The doer names the revision of the task that they saw, and the creator that of the bid. */
export const revisionsSeen = {
  termsRevision: z.optional(count('termsRevision')),
  bidRevision: z.optional(count('bidRevision')),
};

const counterBid = defineMutation({
  input: z.object({
    ...bidIds,
    ...revisionsSeen,
    ...shelfLife,
    amount: counterAmount,
    note: orElse(paragraphs(phrase('field.note'), { max: LIMITS.reason, optional: true }), ''),
  }),
  scope: editScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'counter', context);
    if (isRefused(found)) return found;
    const { task, bid: before } = found;
    const by = sideOf(before, context.actorId);
    const obstacle =
      checkShelfLife(rows, input, context) ??
      (by === 'doer'
        ? checkTermsSeen(rows, task, input.termsRevision)
        : checkBidSeen(rows, before, input.bidRevision));
    if (obstacle) return obstacle;
    if (before.counters.length >= LIMITS.countersPerBid)
      return refuse('conflict', phrase('counter.too-many', { max: LIMITS.countersPerBid }));
    if (by === 'creator' && input.amount === before.amount)
      return invalid({ amount: phrase('counter.same-price') });

    const merge = new Merge(rows, task.id, context);
    if (!merge.isLatest(`${before.id}.amount`)) return refuse('conflict', phrase('counter.newer'));

    const { validUntil = null } = input;
    const bid: Bid =
      by === 'doer'
        ? {
            ...before,
            amount: input.amount,
            revision: before.revision + 1,
            termsRevision: task.termsRevision,
            validUntil: input.validUntil === undefined ? before.validUntil : validUntil,
          }
        : before;
    const counter: Counter = {
      by,
      amount: input.amount,
      ...(!before.counters.length && { openingAmount: before.amount }),
      ...(by === 'doer' && { askedBefore: before.amount }),
      note: input.note,
      bidRevision: bid.revision,
      validUntil: by === 'doer' ? bid.validUntil : validUntil,
      createdAt: context.now,
    };
    const event = historyLine(rows, task.id, 'bid-countered', context, {
      bidId: bid.id,
      note: input.note,
      revision: by === 'doer' ? bid.revision : null,
      changes: changesBetween(BID_TERMS, before, { ...before, amount: input.amount }),
    });
    return together(merge.effects, {
      changes: { bids: [{ ...bid, counters: [...bid.counters, counter] }], taskEvents: [event] },
    });
  },
});

/** The price that a doer asked before their latest counter-offer. */
const askedBefore = ({ counters, amount }: Bid) =>
  counters.at(-1)?.askedBefore ??
  counters.slice(0, -1).findLast(({ by }) => by === 'doer')?.amount ??
  counters[0]?.openingAmount ??
  amount;

/** Takes back the actor's own counter-offer, and the bid stands as before it. `amount` is the one that was on screen. */
const withdrawCounter = defineMutation({
  input: z.object({ ...bidIds, amount: z.optional(counterAmount) }),
  scope: taskScope,
  decide(rows, input, context) {
    const found = moveBid(rows, input, 'withdraw-counter', context);
    if (isRefused(found)) return found;
    const { bid: before } = found;
    const counter = standingCounter(before);
    if (
      counter?.by !== sideOf(before, context.actorId) ||
      counter.amount !== (input.amount ?? counter.amount)
    )
      return refuse('conflict', phrase('counter.gone'));

    const byDoer = counter.by === 'doer';
    const bid: Bid = {
      ...before,
      ...(byDoer && { amount: askedBefore(before), revision: before.revision + 1 }),
      counters: before.counters.with(-1, { ...counter, withdrawn: true }),
    };
    const event = historyLine(rows, bid.taskId, 'counter-withdrawn', context, {
      bidId: bid.id,
      revision: byDoer ? bid.revision : null,
      changes: changesBetween(BID_TERMS, before, bid),
    });
    return { changes: { bids: [bid], taskEvents: [event] } };
  },
});

export const COUNTER_MUTATIONS = {
  'bid.counter': counterBid,
  'bid.withdrawCounter': withdrawCounter,
};
