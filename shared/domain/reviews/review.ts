import { defineCollection, defineView } from '../../kernel/collection';
import { fieldNames, pick } from '../../kernel/fields';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import { ANYWHERE, onRequest, userFeed } from '../../protocol/feeds';
import { isPublic } from '../people/profile';
import { datedByMonth, PUBLIC_REVIEW_FIELDS } from '../people/public-review';

const REVIEW_FIELDS = {
  ...PUBLIC_REVIEW_FIELDS,
  taskId: shown<string>(),
  agreementId: shown<string>(),
  reviewerId: shown<string>(),
  /** Until both reviews are in or the time is up, only its author sees it, and it counts for nothing. */
  revealed: shown(false),
  /** Taken down by an admin. It counts for nothing, and only its author still sees it. */
  removed: shown(false),
};

export type Review = RowOf<typeof REVIEW_FIELDS>;

export const NEW_REVIEW = defaultsOf(REVIEW_FIELDS);

const isShown = ({ revealed, removed }: Review) => revealed && !removed;

export const reviewsCollection = defineCollection('reviews', {
  fields: REVIEW_FIELDS,
  aggregate: 'task',
  by: 'taskId',
  people: [],
  audience: (review) => [review.reviewerId, ...(isShown(review) ? [review.revieweeId] : [])].map(userFeed),
  indexes: ['taskId'],
  export: (reviews) => ({ reviews }),
  erase: 'It is part of the other party’s rating, and names nobody.',
});

export const publicReviewsView = defineView('publicReviews', 'reviews', {
  fields: PUBLIC_REVIEW_FIELDS,
  audience(review, rows) {
    const reviewee = rows.get('profiles', review.revieweeId);
    const readers = [userFeed(review.revieweeId), ...(reviewee && isPublic(reviewee) ? [ANYWHERE] : [])];
    return isShown(review) ? readers.map(onRequest) : [];
  },
  view: (review) => datedByMonth(pick(review, fieldNames(PUBLIC_REVIEW_FIELDS))),
  indexes: ['revieweeId'],
  export: 'The reviews have all of it.',
});
