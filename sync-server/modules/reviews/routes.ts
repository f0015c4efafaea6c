import * as z from 'zod/mini';
import { publicReviewAnswer } from '../../../shared/domain/people/answers';
import { MEMBER } from '../../api/access';
import type { Action } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { readPerson } from '../people/calls';
import { presentPublicReview } from '../people/present';
import { findReviewsOf, seePublicReviews } from './queries';

/** Each answers with the whole task. */
export const REVIEW_ACTIONS: Action[] = [
  ['POST /api/tasks/:id/reviews', 'Review the other party', 'review.submit', { makes: 'reviewId' }],
];

export const reviewRoutes = [
  defineRoute('GET /api/users/:id/reviews', {
    summary: 'A person’s reviews',
    access: MEMBER,
    query: PAGED,
    answer: z.array(publicReviewAnswer),
    async handle(call) {
      const { reader } = call.services;
      const { name, card } = await readPerson(call);
      const shown = name.id === call.userId || card?.limited === false;
      const ids = shown ? await call.query.page((window) => findReviewsOf(reader, name.id, window)) : [];
      return (await seePublicReviews(reader, call.userId, ids)).map(presentPublicReview);
    },
  }),
];
