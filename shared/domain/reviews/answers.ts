import * as z from 'zod/mini';
import { component } from '../../protocol/answers';
import { publicReviewAnswer } from '../people/answers';

export const reviewAnswer = component('Review', {
  ...publicReviewAnswer.shape,
  taskId: z.string(),
  agreementId: z.string(),
  reviewerId: z.string(),
  revealed: z.boolean(),
});
