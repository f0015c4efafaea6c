import type { Category } from '../../values/categories/categories';
import type { Instant } from '../../values/time/time';

/** What anyone may read of a review. It names neither the reviewer nor the task. */
export interface PublicReview {
  id: string;
  revieweeId: string;
  /** The reviewer's part in the job. */
  by: 'creator' | 'doer';
  category: Category;
  rating: number;
  comment: string;
  createdAt: Instant;
}

export const PUBLIC_REVIEW_FIELDS = [
  'id',
  'revieweeId',
  'by',
  'category',
  'rating',
  'comment',
  'createdAt',
] as const;

export interface Review extends PublicReview {
  taskId: string;
  agreementId: string;
  reviewerId: string;
  /** Until both reviews are in or the time is up, only its author sees it, and it counts for nothing. */
  revealed: boolean;
  /** Taken down by an admin. It counts for nothing, and only its author still sees it. */
  removed: boolean;
}

export const REVIEWS_ON_CARD = 3;

/** An exact time could be matched to a job, and so name the author. The 15th is in the same month in every zone. */
export function datedByMonth(review: PublicReview): PublicReview {
  const written = new Date(review.createdAt);
  return { ...review, createdAt: Date.UTC(written.getUTCFullYear(), written.getUTCMonth(), 15) };
}
