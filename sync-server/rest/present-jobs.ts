import { totalOf } from '../../shared/bids/bid';
import { pick } from '../../shared/model/fields';
import { decimalMoney } from '../../shared/money/money';
import type { Review } from '../../shared/reviews/review';
import type { AgreementView } from '../../shared/tasks/agreement';
import type { TaskEvent } from '../../shared/tasks/task';
import { isoTime, presentPublicReview } from './present-people';

export function presentAgreement(agreement: AgreementView) {
  return {
    id: agreement.id,
    bidId: agreement.id,
    ...pick(agreement, ['doerId', 'status', 'feePercent', 'calledOffBy', 'calledOffReason']),
    amount: decimalMoney(agreement.offer.amount),
    total: decimalMoney(totalOf(agreement.offer)),
    fee: decimalMoney(agreement.fee),
    createdAt: isoTime(agreement.createdAt),
    startedAt: isoTime(agreement.startedAt),
    markedDoneAt: isoTime(agreement.markedDoneAt),
    completesAt: isoTime(agreement.completesAt),
    endedAt: isoTime(agreement.endedAt),
    reviewsCloseAt: isoTime(agreement.reviewsCloseAt),
  };
}

export function presentReview(review: Review) {
  return {
    ...presentPublicReview(review),
    ...pick(review, ['taskId', 'agreementId', 'reviewerId', 'revealed']),
  };
}

export function presentEvent(event: TaskEvent) {
  return {
    ...pick(event, ['type', 'actorId', 'bidId', 'changes', 'note']),
    createdAt: isoTime(event.createdAt),
  };
}
