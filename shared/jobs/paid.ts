import * as z from 'zod/mini';
import { orElse } from '../input/reading';
import { flag, line } from '../input/text';
import { LIMITS } from '../model/limits';
import { defineMutation } from '../model/mutation';
import { taskScope } from '../tasks/steps';
import { arrangeJob, jobInput } from './on-job';

export const markPaid = defineMutation({
  input: z.extend(jobInput, {
    paid: orElse(flag('paid'), true),
    method: orElse(line('Payment method', { max: LIMITS.listEntry, optional: true }), ''),
  }),
  scope: taskScope,
  decide: (rows, { paid, method, ...job }, context) =>
    arrangeJob(rows, job, 'mark-paid', context, (agreement) => {
      if (paid === (agreement.paid !== null)) return null;
      return paid
        ? {
            event: 'marked-paid',
            note: method,
            change: { paid: { markedBy: context.actorId, method, at: context.chosenAt } },
          }
        : { event: 'marked-unpaid', change: { paid: null } };
    }),
});
