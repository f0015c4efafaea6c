import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import { ANYWHERE, onRequest, userFeed } from '../sync/feeds';
import { PUBLIC_REVIEW_FIELDS, type Review } from './review';

export function publishReview(review: Review): Publication[] {
  const anonymous = pick(review, PUBLIC_REVIEW_FIELDS);
  const parties = review.revealed ? [review.reviewerId, review.revieweeId] : [review.reviewerId];
  return [
    ...publishTo(parties.map(userFeed), 'reviews', {
      ...anonymous,
      ...pick(review, ['taskId', 'agreementId', 'reviewerId', 'revealed']),
    }),
    ...publishTo(review.revealed ? [onRequest(ANYWHERE)] : [], 'publicReviews', anonymous),
  ];
}
