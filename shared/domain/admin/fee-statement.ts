import { toCsv } from '../../values/csv/csv';
import type { FeeStatement } from './answers';
import type { Period } from './period';

export const feeFileName = ({ from, to }: Period) => `fees-${from}-to-${to}.csv`;

export function feeCsv({ doers, totals }: FeeStatement): string {
  return toCsv([
    ['Completed', 'Doer', 'Email', 'Task', 'Task id', 'Amount', 'Fee percent', 'Fee'],
    ...doers.flatMap(({ fullName, email, jobs }) =>
      jobs.map((job) => [
        job.completedOn,
        fullName,
        email,
        job.title,
        job.taskId,
        job.amount,
        job.feePercent,
        job.fee,
      ]),
    ),
    ['Total', null, null, null, null, totals.amount, null, totals.fee],
  ]);
}
