import { toCsv, type Cell } from '../../values/csv/csv';
import { decimalMoney } from '../../values/money/money';
import type { Instant } from '../../values/time/time';
import { dayIn } from '../../values/time/zones';
import type { AgreementView } from './agreement';
import { JOB_STATUS_WORDS, receiptOf } from './receipt';

export const JOBS_FILE = 'my-jobs.csv';

const HEADINGS = [
  ...['Hired', 'Task', 'Location', 'My role', 'Other party', 'Status', 'Appointment', 'Ended'],
  ...['Original price', 'Agreed price', 'Site visit', 'Total', 'Platform fee'],
  ...['Marked paid', 'Payment method', 'Marked paid by', 'Task id', 'Amount paid'],
];

/** A row for each job, newest first, with the figures of its receipt. */
export function jobsCsv(agreements: AgreementView[], userId: string, timeZone: string): string {
  const day = (at: Instant | null | undefined) => (at ? dayIn(at, timeZone) : null);
  const row = (agreement: AgreementView): Cell[] => {
    const receipt = receiptOf(agreement, userId);
    const { paid, fee } = receipt;
    return [
      day(receipt.hiredAt),
      receipt.title,
      receipt.location,
      ...(userId === agreement.doerId ? ['Task doer', receipt.creator] : ['Task creator', receipt.doer]),
      JOB_STATUS_WORDS[receipt.status],
      day(agreement.appointment?.startsAt),
      day(receipt.endedAt),
      ...[receipt.originalPrice, agreement.offer.amount, receipt.siteVisit, receipt.total].map(decimalMoney),
      fee && decimalMoney(fee.amount),
      day(paid?.at),
      paid?.method ?? null,
      paid?.markedBy ?? null,
      receipt.taskId,
      paid && decimalMoney(paid.amount),
    ];
  };
  return toCsv([HEADINGS, ...agreements.toSorted((a, b) => b.createdAt - a.createdAt).map(row)]);
}
