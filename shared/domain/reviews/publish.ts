import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { ANYWHERE, onRequest, userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';
import { isPublic } from '../people/profile';
import { datedByMonth, PUBLIC_REVIEW_FIELDS, type Review } from './review';

export function publishReview(rows: RowSet, review: Review): Publication[] {
  const anonymous = pick(review, PUBLIC_REVIEW_FIELDS);
  const shown = review.revealed && !review.removed;
  const reviewee = rows.get('profiles', review.revieweeId);
  const readers = [userFeed(review.revieweeId), ...(reviewee && isPublic(reviewee) ? [ANYWHERE] : [])];
  const parties = shown ? [review.reviewerId, review.revieweeId] : [review.reviewerId];
  return [
    ...publishTo(parties.map(userFeed), 'reviews', {
      ...anonymous,
      ...pick(review, ['taskId', 'agreementId', 'reviewerId', 'revealed', 'removed']),
    }),
    ...publishTo(shown ? readers.map(onRequest) : [], 'publicReviews', datedByMonth(anonymous)),
  ];
}
