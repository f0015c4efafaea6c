import { refuse, type Refused } from '../../values/refusals/refusal';
import type { Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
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
    return refuse('forbidden', phrase('review.not-parties'));
  }
  if (!isReviewable(agreement)) return refuse('conflict', phrase('review.too-early'));
  if (reviews.some((review) => review.agreementId === agreement.id && review.reviewerId === userId)) {
    return refuse('conflict', phrase('review.second'));
  }
  if (agreement.reviewsCloseAt === null || isDue(agreement.reviewsCloseAt, now)) {
    return refuse('conflict', phrase('review.too-late', { days: DAYS_TO_REVIEW }));
  }
  return null;
}
