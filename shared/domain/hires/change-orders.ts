import * as z from 'zod/mini';
import { defineMutation, type Context } from '../../kernel/mutation';
import { cleanText, id, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { money } from '../../values/money/inputs';
import { splitFee } from '../../values/money/money';
import { moneyChange, type Change } from '../../values/refusals/change';
import { invalid, isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { checkShelfLife, checkStillValid, shelfLife } from '../bids/shelf-life';
import { editScope, taskScope } from '../tasks/steps';
import type { Agreement } from './agreement';
import { openChangeOrder, type ChangeOrder } from './job';
import { arrangeJob, jobInput, proposeOnJob, whyNobodyToAsk } from './on-job';

const priceChange = ({ amountBefore, amount }: ChangeOrder): Change[] =>
  amount === amountBefore ? [] : [moneyChange('field.amount', amountBefore, amount)];

const decided = ({ changeOrders }: Agreement, status: ChangeOrder['status'], { now }: Context) =>
  changeOrders.map((order) => (order.status === 'proposed' ? { ...order, status, decidedAt: now } : order));

/** An id that is left out means the one that waits. A proposal is never edited, so its id stands for its terms. */
function waiting(agreement: Agreement, changeId: string | undefined): ChangeOrder | Refused {
  const order = changeId
    ? agreement.changeOrders.find((one) => one.id === changeId)
    : openChangeOrder(agreement);
  if (!order) return refuse('not-found', phrase('change.none-waiting'));
  return order.status === 'proposed' ? order : refuse('conflict', phrase(`change.already-${order.status}`));
}

/** Left empty, the price stays. */
const newAmount = z.pipe(
  z.transform((typed: string | number) => (typeof typed === 'string' && !cleanText(typed) ? null : typed)),
  z.nullable(money(phrase('field.new-amount'), 1, phrase('money.change-zero'))),
);

/** `amount` is the new price of the whole job. A proposal replaces its author's own that still waits. */
const proposeChange = defineMutation({
  input: z.extend(jobInput, {
    ...shelfLife,
    changeId: id('changeId'),
    amount: orElse(newAmount, null),
    scope: orElse(paragraphs(phrase('field.what-changes'), { max: LIMITS.note, optional: true }), ''),
  }),
  scope: editScope,
  decide: (rows, input, context) =>
    proposeOnJob('change', rows, input, context, (agreement) => {
      const amountBefore = agreement.offer.amount;
      const amount = input.amount ?? amountBefore;
      if (amount === amountBefore && !input.scope) return invalid({ scope: phrase('change.empty') });
      const open = openChangeOrder(agreement);
      if (open && open.proposedBy !== context.actorId)
        return refuse('conflict', phrase('change.answer-first'));
      if (agreement.changeOrders.some((one) => one.id === input.changeId))
        return refuse('conflict', phrase('change.exists'));
      if (agreement.changeOrders.length >= LIMITS.changeOrdersPerJob)
        return refuse('conflict', phrase('change.too-many', { max: LIMITS.changeOrdersPerJob }));
      const order: ChangeOrder = {
        id: input.changeId,
        proposedBy: context.actorId,
        amountBefore,
        amount,
        scope: input.scope,
        status: 'proposed',
        validUntil: input.validUntil ?? null,
        createdAt: context.now,
        decidedAt: null,
      };
      return (
        whyNobodyToAsk(rows, agreement, context) ??
        checkShelfLife(rows, input, context) ?? {
          event: 'change-proposed',
          note: order.scope,
          changes: priceChange(order),
          change: { changeOrders: [...decided(agreement, 'withdrawn', context), order] },
        }
      );
    }),
});

const answer = z.extend(jobInput, { changeId: z.optional(id('changeId')) });

const acceptChange = defineMutation({
  input: answer,
  contested: true,
  scope: taskScope,
  decide: (rows, input, context) =>
    arrangeJob(rows, input, 'arrange', context, (agreement) => {
      const order = waiting(agreement, input.changeId);
      if (isRefused(order)) return order;
      if (order.proposedBy === context.actorId) return refuse('forbidden', phrase('change.own'));
      return (
        whyNobodyToAsk(rows, agreement, context) ??
        checkStillValid(rows, order, context) ?? {
          event: 'change-agreed',
          changes: priceChange(order),
          change: {
            offer: { ...agreement.offer, amount: order.amount },
            fee: splitFee(order.amount, agreement.feePercent).fee,
            changeOrders: decided(agreement, 'agreed', context),
          },
        }
      );
    }),
});

/** Its author withdraws it, and the other party declines it. */
const declineChange = defineMutation({
  input: answer,
  scope: taskScope,
  decide: (rows, input, context) =>
    arrangeJob(rows, input, 'arrange', context, (agreement) => {
      const order = waiting(agreement, input.changeId);
      if (isRefused(order)) return order;
      const status = order.proposedBy === context.actorId ? 'withdrawn' : 'declined';
      return { event: `change-${status}`, change: { changeOrders: decided(agreement, status, context) } };
    }),
});

export const CHANGE_ORDER_MUTATIONS = {
  'change.propose': proposeChange,
  'change.accept': acceptChange,
  'change.decline': declineChange,
};
