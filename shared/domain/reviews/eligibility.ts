import { refuse, type Refused } from '../../values/refusals/refusal';
import type { Instant } from '../../values/time/time';
import { isReviewable, type Agreement } from '../hires/agreement';
import { DAYS_TO_REVIEW, isDue } from '../tasks/timers';
import type { Review } from './review';

/** Why this user cannot review this job now, or null if they can. The rule and the button both ask here. */
export function whyNoReview(
  agreement: Agreement,
  reviews: Review[],
  userId: string,
  now: Instant,
): Refused | null {
  if (userId !== agreement.creatorId && userId !== agreement.doerId) {
    return refuse('forbidden', 'Only the task creator and the hired doer can review each other.');
  }
  if (!isReviewable(agreement)) return refuse('conflict', 'A job can be reviewed once the work is finished.');
  if (reviews.some((review) => review.agreementId === agreement.id && review.reviewerId === userId)) {
    return refuse('conflict', 'You have already reviewed this job.');
  }
  if (agreement.reviewsCloseAt === null || isDue(agreement.reviewsCloseAt, now)) {
    return refuse('conflict', `The ${DAYS_TO_REVIEW} days for reviewing this job are over.`);
  }
  return null;
}
