import { shown, type RowOf } from '../../kernel/row';
import type { Category } from '../../values/categories/categories';
import type { Instant } from '../../values/time/time';

export const PUBLIC_REVIEW_FIELDS = {
  id: shown<string>(),
  revieweeId: shown<string>(),
  /** The reviewer's part in the job. */
  by: shown<'creator' | 'doer'>(),
  category: shown<Category>(),
  rating: shown<number>(),
  comment: shown<string>(),
  createdAt: shown<Instant>(),
};

/** What anyone may read of a review. It names neither the reviewer nor the task. */
export type PublicReview = RowOf<typeof PUBLIC_REVIEW_FIELDS>;

export const REVIEWS_ON_CARD = 3;

/** An exact time could be matched to a job, and so name the author. The 15th is in the same month in every zone. */
export function datedByMonth(review: PublicReview): PublicReview {
  const written = new Date(review.createdAt);
  return { ...review, createdAt: Date.UTC(written.getUTCFullYear(), written.getUTCMonth(), 15) };
}
