import { percentOf, type Cents } from '../../values/money/money';
import type { Instant } from '../../values/time/time';
import { totalOf } from '../bids/bid';
import { fullName } from '../people/profile';
import type { Agreement, AgreementView } from './agreement';
import { agreedChanges } from './job';
import { outstandingOn } from './paid';

export type JobStatus = 'assigned' | 'active' | 'done' | 'disputed' | 'completed' | 'called-off';

export const JOB_STATUS_WORDS: Record<JobStatus, string> = {
  assigned: 'Not started',
  active: 'Under way',
  done: 'Marked as done',
  disputed: 'In dispute',
  completed: 'Completed',
  'called-off': 'Called off',
};

export function jobStatus({ status, disputedAt, markedDoneAt, startedAt }: Agreement): JobStatus {
  if (status !== 'live') return status;
  return disputedAt ? 'disputed' : markedDoneAt ? 'done' : startedAt ? 'active' : 'assigned';
}

/** `originalPrice`, each change's `difference` and `siteVisit` add up to `total`. */
export interface Receipt {
  taskId: string;
  agreementId: string;
  title: string;
  location: string;
  status: JobStatus;
  creator: string;
  doer: string;
  hiredAt: Instant;
  endedAt: Instant | null;
  originalPrice: Cents;
  changes: { scope: string; difference: Cents; agreedAt: Instant }[];
  siteVisit: Cents;
  total: Cents;
  /** Part of the total. */
  deposit: { percent: number; amount: Cents } | null;
  paid: Agreement['paid'];
  /** The total less what was marked as paid. */
  outstanding: Cents;
  /** Only the doer owes it, and not for a job that was called off. */
  fee: { percent: number; amount: Cents; receives: Cents } | null;
}

export const originalPrice = (agreement: Agreement): Cents =>
  agreedChanges(agreement)[0]?.amountBefore ?? agreement.offer.amount;

export function receiptOf(agreement: AgreementView, userId: string): Receipt {
  const { offer, paid, fee, creator, doer } = agreement;
  const total = totalOf(offer);
  const percent = offer.depositPercentage;
  const owesFee = userId === doer.id && agreement.status !== 'called-off';
  return {
    taskId: agreement.taskId,
    agreementId: agreement.id,
    title: agreement.task.title,
    location: agreement.task.location,
    status: jobStatus(agreement),
    creator: fullName(creator),
    doer: fullName(doer),
    hiredAt: agreement.createdAt,
    endedAt: agreement.endedAt,
    originalPrice: originalPrice(agreement),
    changes: agreedChanges(agreement).map((order) => ({
      scope: order.scope,
      difference: order.amount - order.amountBefore,
      agreedAt: order.decidedAt ?? order.createdAt,
    })),
    siteVisit: offer.siteVisitCost,
    total,
    deposit: percent ? { percent, amount: percentOf(total, percent) } : null,
    paid: paid && { ...paid, markedBy: fullName(paid.markedBy === doer.id ? doer : creator) },
    outstanding: outstandingOn(agreement),
    fee: owesFee ? { percent: agreement.feePercent, amount: fee, receives: total - fee } : null,
  };
}
