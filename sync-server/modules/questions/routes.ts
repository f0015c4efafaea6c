import * as z from 'zod/mini';
import { changedQuestionAnswer, questionAnswer } from '../../../shared/domain/questions/answers';
import { TASK_NOT_FOUND } from '../../../shared/domain/tasks/steps';
import { viewsOf, type Viewed } from '../../../shared/kernel/names';
import { pathId } from '../../api/inputs';
import { mutationRoutes, type ActionTarget } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { memberRoute } from '../../api/route';
import { found } from '../../platform/http/api-error';
import { findPage } from '../../sync/reader';
import { presentPerson } from '../people/present';

const questionsIn = (seen: Viewed[]) =>
  viewsOf(seen, 'questions')
    .sort((a, b) => a.createdAt - b.createdAt)
    .map((one) => ({ ...one, asker: presentPerson(one.asker), answer: one.answer || null }));

const THE_QUESTION: ActionTarget<z.input<typeof changedQuestionAnswer>> = {
  supplies: ['taskId', 'questionId'],
  answer: changedQuestionAnswer,
  locate({ params, body }) {
    const [taskId, id] = [pathId(params.id, TASK_NOT_FOUND), params.questionId ?? String(body.questionId)];
    return {
      ids: { taskId, questionId: id },
      aggregate: { kind: 'task', id: taskId },
      present: (seen) => questionsIn(seen).find((one) => one.id === id) ?? { id, removed: true },
    };
  },
};

export const questionRoutes = [
  memberRoute('GET /api/tasks/:id/questions', 'A task’s questions and answers', {
    query: PAGED,
    answer: z.array(questionAnswer),
    async handle({ services: { reader }, userId, params, query }) {
      const seen = await reader.see(userId, [{ kind: 'task', id: pathId(params.id, TASK_NOT_FOUND) }]);
      found(viewsOf(seen, 'tasks')[0], TASK_NOT_FOUND);
      const all = questionsIn(seen);
      const ids = await query.page((window) =>
        findPage(window, ({ offset, limit }) => Promise.resolve(all.slice(offset, offset + limit))),
      );
      return all.filter(({ id }) => ids.includes(id));
    },
  }),
  ...mutationRoutes(THE_QUESTION, [
    ['POST /api/tasks/:id/questions', 'Ask a question', 'question.ask', { makes: 'questionId', status: 201 }],
    ['POST /api/tasks/:id/questions/:questionId/answer', 'Answer a question', 'question.answer'],
    ['DELETE /api/tasks/:id/questions/:questionId', 'Remove a question', 'question.remove'],
  ]),
];
