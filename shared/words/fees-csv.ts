import type { FeeStatement } from '../domain/admin/answers';
import type { Period } from '../domain/admin/period';
import { toCsv } from '../values/csv/csv';
import type { Reader } from '../values/words/message';

export const feeFileName = ({ from, to }: Period, { t }: Reader) =>
  `${t('file-name::fees-{from}-to-{to}', { from, to })}.csv`;

export function feeCsv({ doers, totals }: FeeStatement, { t }: Reader): string {
  return toCsv([
    [
      t('job::Completed'),
      t('Doer'),
      t('Email'),
      t('Task'),
      t('Task id'),
      t('Amount'),
      t('Fee percent'),
      t('Fee'),
    ],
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
    [t('Total'), null, null, null, null, totals.amount, null, totals.fee],
  ]);
}
