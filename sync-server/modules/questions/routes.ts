import { nanoid } from 'nanoid';
import type { QuestionView } from '../../../shared/domain/questions/question';
import { TASK_NOT_FOUND } from '../../../shared/domain/tasks/steps';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf, type Viewed } from '../../../shared/kernel/names';
import type { MutationName } from '../../../shared/registry/mutations';
import { bodyOf, found, mutateAs, paged, pathId } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import type { Services } from '../../sync/services';
import { isoTime, presentPerson } from '../people/present';

const presentQuestion = (question: QuestionView) => ({
  ...pick(question, ['id', 'taskId', 'askerId', 'content']),
  asker: presentPerson(question.asker),
  answer: question.answer || null,
  answeredAt: isoTime(question.answeredAt),
  createdAt: isoTime(question.createdAt),
});

const questionsIn = (seen: Viewed[]) =>
  viewsOf(seen, 'questions')
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(presentQuestion);

export function questionRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api/tasks');
  const taskOf = (ctx: SignedInContext) => ({ kind: 'task', id: pathId(ctx, TASK_NOT_FOUND) }) as const;

  async function write(ctx: SignedInContext, name: MutationName, questionId: unknown) {
    const input = { taskId: taskOf(ctx).id, questionId, content: bodyOf(ctx).content };
    const seen = await mutateAs(writer, ctx, name, input, taskOf(ctx));
    ctx.body = questionsIn(seen).find(({ id }) => id === questionId) ?? { id: questionId, removed: true };
  }

  router.get('/:id/questions', async (ctx) => {
    const seen = await reader.see(ctx.state.userId, [taskOf(ctx)]);
    found(viewsOf(seen, 'tasks')[0], TASK_NOT_FOUND);
    const all = questionsIn(seen);
    const ids = await paged(ctx, ({ offset, limit }) =>
      Promise.resolve({
        ids: all.slice(offset, offset + limit).map(({ id }) => id),
        more: all.length > offset + limit,
      }),
    );
    ctx.body = all.filter(({ id }) => ids.includes(id));
  });
  router.post('/:id/questions', async (ctx) => {
    await write(ctx, 'question.ask', nanoid());
    ctx.status = 201;
  });
  router.post('/:id/questions/:questionId/answer', (ctx) =>
    write(ctx, 'question.answer', ctx.params.questionId),
  );
  router.delete('/:id/questions/:questionId', (ctx) => write(ctx, 'question.remove', ctx.params.questionId));
  return router;
}
