import * as z from 'zod/mini';
import type { Effects } from '../../kernel/effects';
import { defineMutation } from '../../kernel/mutation';
import { id, issue, orElse, paragraphs, Problem, reading } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { readNumber } from '../../values/input/number';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { hasDeletedParty, isReviewable, latestAgreement, type Agreement } from '../hires/agreement';
import { ACCOUNT_DELETED } from '../people/dealings';
import { trackRecordChanged } from '../people/events';
import { findTask, taskScope } from '../tasks/steps';
import { whyNoReview } from './eligibility';
import { NEW_REVIEW, type Review } from './review';

const rating = reading(
  z.union([z.number(), z.string()], { error: issue(phrase('review.no-rating')) }),
  (typed): number | Problem => {
    const stars = readNumber(typed);
    return [1, 2, 3, 4, 5].includes(stars) ? stars : new Problem(phrase('review.rating-range'));
  },
);

/** Ends the time for reviews, and shows those that were written. */
export function reveal(agreement: Agreement, reviews: Review[]): Effects {
  const written = reviews.filter(({ agreementId }) => agreementId === agreement.id);
  return {
    changes: {
      agreements: [{ ...agreement, reviewsCloseAt: null }],
      reviews: written.map((review) => ({ ...review, revealed: true })),
    },
    events: trackRecordChanged(...written.map(({ revieweeId }) => revieweeId)),
  };
}

const submitReview = defineMutation({
  input: z.object({
    taskId: id('taskId'),
    // Random, since it is public: one made from the job would pair the two reviews and so name their authors.
    reviewId: id('reviewId'),
    agreementId: z.optional(id('agreementId')),
    rating,
    comment: orElse(paragraphs(phrase('field.review'), { max: LIMITS.review, optional: true }), ''),
  }),
  scope: taskScope,
  decide(rows, input, context) {
    const task = findTask(rows, input.taskId, context);
    if (isRefused(task)) return task;
    const { actorId, now } = context;
    const own = rows
      .within('agreements', task.id)
      .filter(
        (one) => [one.creatorId, one.doerId].includes(actorId) && one.id === (input.agreementId ?? one.id),
      );
    const agreement = latestAgreement(own.filter(isReviewable)) ?? latestAgreement(own);
    if (!agreement) return refuse('forbidden', phrase('review.no-job'));
    if (hasDeletedParty(rows, agreement)) return ACCOUNT_DELETED;
    const reviews = rows.within('reviews', task.id);
    const obstacle = whyNoReview(agreement, reviews, actorId, now);
    if (obstacle) return obstacle;
    if (rows.get('reviews', input.reviewId)) return refuse('conflict', phrase('review.exists'));

    const by = actorId === agreement.creatorId ? 'creator' : 'doer';
    const review: Review = {
      ...NEW_REVIEW,
      id: input.reviewId,
      taskId: task.id,
      agreementId: agreement.id,
      reviewerId: actorId,
      revieweeId: by === 'creator' ? agreement.doerId : agreement.creatorId,
      by,
      category: agreement.task.category,
      rating: input.rating,
      comment: input.comment,

      createdAt: now,
    };
    const isSecond = reviews.some(({ agreementId }) => agreementId === agreement.id);
    return isSecond ? reveal(agreement, [...reviews, review]) : { changes: { reviews: [review] } };
  },
});

export const REVIEW_MUTATIONS = {
  'review.submit': submitReview,
};
