import * as z from 'zod/mini';
import { component, TIME } from '../../protocol/answers';
import { personAnswer } from '../people/answers';

export const questionAnswer = component('Question', {
  id: z.string(),
  taskId: z.string(),
  askerId: z.string(),
  content: z.string(),
  asker: personAnswer,
  answer: z.nullable(z.string()),
  answeredAt: z.nullable(TIME),
  createdAt: TIME,
});

export const changedQuestionAnswer = z.union([
  questionAnswer,
  z.object({ id: z.string(), removed: z.literal(true) }),
]);
