import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { flag, openEntry, orElse } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { money } from '../../values/money/inputs';
import { formatMoney, type Cents } from '../../values/money/money';
import { PAYMENT_METHODS } from '../../values/money/payment';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { totalOf } from '../bids/bid-facts';
import { isOvertaken } from '../edits/merge';
import { taskScope } from '../tasks/steps';
import type { Agreement } from './agreement';
import { arrangeJob, jobInput } from './on-job';
import { totalAsOf } from './total-as-of';

/** Below zero when more was paid than the job now comes to. Nothing is asked for a job that was called off. */
export function outstandingOn({ offer, paid, status }: Agreement): Cents {
  return status === 'called-off' ? 0 : totalOf(offer) - (paid?.amount ?? 0);
}

/** `amount` is all that has been paid. Left out, it is the total as it stood when the mark was made. */
const markPaid = defineMutation({
  input: z.extend(jobInput, {
    paid: orElse(flag('paid'), true),
    method: orElse(
      openEntry(phrase('field.payment-method'), PAYMENT_METHODS, { max: LIMITS.listEntry, optional: true }),
      '',
    ),
    amount: z.optional(money(phrase('field.amount'), 1, phrase('money.zero'))),
  }),
  scope: taskScope,
  decide: (rows, { paid, method, amount: given, ...job }, context) =>
    arrangeJob(rows, job, 'mark-paid', context, (agreement) => {
      const { actorId: markedBy, chosenAt: at } = context;
      const before = agreement.paid;
      const amount = given ?? totalAsOf(agreement, at);
      const isAsMarked = before?.amount === amount && (!method || method === before.method);
      if (paid ? isAsMarked : !before) return null;
      if (before && isOvertaken(before.at, context))
        return refuse('conflict', phrase('job.paid-since', { amount: { cents: before.amount } }));
      if (!paid) return { event: 'marked-unpaid', change: { paid: null } };
      const note = [formatMoney(amount), method].filter(Boolean).join(', ');
      return { event: 'marked-paid', note, change: { paid: { markedBy, method, at, amount } } };
    }),
});

export const PAID_MUTATIONS = {
  'job.markPaid': markPaid,
};
