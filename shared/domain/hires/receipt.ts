import { percentOf, type Cents } from '../../values/money/money';
import { totalOf } from '../bids/bid-facts';
import { fullName } from '../people/person';
import type { Agreement, AgreementView } from './agreement';
import { agreedChanges } from './job';
import { outstandingOn } from './paid';

export const JOB_STATUSES = ['assigned', 'active', 'done', 'disputed', 'completed', 'called-off'] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export function jobStatus({ status, disputedAt, markedDoneAt, startedAt }: Agreement): JobStatus {
  if (status !== 'live') return status;
  return disputedAt ? 'disputed' : markedDoneAt ? 'done' : startedAt ? 'active' : 'assigned';
}

export const originalPrice = (agreement: Agreement): Cents =>
  agreedChanges(agreement)[0]?.amountBefore ?? agreement.offer.amount;

export function receiptOf(agreement: AgreementView, userId: string) {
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
    /** Part of the total. */
    deposit: percent ? { percent, amount: percentOf(total, percent) } : null,
    paid: paid && { ...paid, markedBy: fullName(paid.markedBy === doer.id ? doer : creator) },
    /** The total less what was marked as paid. */
    outstanding: outstandingOn(agreement),
    /** Only the doer owes it, and not for a job that was called off. */
    fee: owesFee ? { percent: agreement.feePercent, amount: fee, receives: total - fee } : null,
  };
}

/** `originalPrice`, each change's `difference` and `siteVisit` add up to `total`. */
export type Receipt = ReturnType<typeof receiptOf>;
