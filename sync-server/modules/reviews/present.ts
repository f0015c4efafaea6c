import type { Review } from '../../../shared/domain/reviews/review';
import { pick } from '../../../shared/kernel/fields';
import { presentPublicReview } from '../people/present';

export function presentReview(review: Review) {
  return {
    ...presentPublicReview(review),
    ...pick(review, ['taskId', 'agreementId', 'reviewerId', 'revealed']),
  };
}
