import { toCsv } from '../../values/csv/csv';
import type { Period } from './period';

interface Sums {
  amount: string;
  fee: string;
}

export interface FeeLine extends Sums {
  agreementId: string;
  taskId: string;
  title: string;
  completedOn: string;
  feePercent: number;
}

export interface DoerFees extends Sums {
  id: string;
  fullName: string;
  email: string;
  deleted: boolean;
  jobs: FeeLine[];
}

/** The fees on the jobs completed in a period, by the doer who owes them. */
export interface FeeStatement extends Period {
  totals: Sums & { jobs: number };
  doers: DoerFees[];
}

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
