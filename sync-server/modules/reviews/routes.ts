import * as z from 'zod/mini';
import { publicReviewAnswer } from '../../../shared/domain/people/answers';
import type { Action } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { memberRoute } from '../../api/route';
import { readPerson } from '../people/calls';
import { findReviewsOf, seePublicReviews } from './queries';

/** Each answers with the whole task. */
export const REVIEW_ACTIONS: Action[] = [
  ['POST /api/tasks/:id/reviews', 'Review the other party', 'review.submit', { makes: 'reviewId' }],
];

export const reviewRoutes = [
  memberRoute('GET /api/users/:id/reviews', 'A person’s reviews', {
    query: PAGED,
    answer: z.array(publicReviewAnswer),
    async handle(call) {
      const { reader } = call.services;
      const { name, card } = await readPerson(call);
      const shown = name.id === call.userId || card?.limited === false;
      const ids = shown ? await call.query.page((window) => findReviewsOf(reader, name.id, window)) : [];
      return seePublicReviews(reader, call.userId, ids);
    },
  }),
];
