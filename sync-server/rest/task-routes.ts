import { nanoid } from 'nanoid';
import type { MutationName } from '../../shared/model/mutations';
import { TASK_NOT_FOUND } from '../../shared/tasks/steps';
import { signedInRouter, type SignedInContext } from '../http/signed-in';
import { aggregatesOf } from '../reads/reader';
import { findOpenTasks, findTasksBy } from '../reads/tasks';
import type { Services } from '../services';
import { taskPresenter } from './present-tasks';
import { bodyOf, mutateAs, paged, pathId, queryOf } from './request';

export function taskRoutes({ reader, writer, settings }: Services) {
  const router = signedInRouter('/api');

  async function read(ctx: SignedInContext, ids: string[]) {
    return taskPresenter(
      await reader.see(ctx.state.userId, aggregatesOf('task', ids)),
      settings.PLATFORM_FEE_PERCENT,
    );
  }

  async function write(ctx: SignedInContext, name: MutationName, taskId = pathId(ctx, TASK_NOT_FOUND)) {
    const seen = await mutateAs(writer, ctx, name, { ...bodyOf(ctx), taskId }, { kind: 'task', id: taskId });
    ctx.body = taskPresenter(seen, settings.PLATFORM_FEE_PERCENT).taskWithBids(taskId);
  }

  router.get('/tasks', async (ctx) => {
    const ids = await paged(ctx, (window) => findOpenTasks(reader, queryOf(ctx), window));
    const present = await read(ctx, ids);
    ctx.body = ids.filter(present.has).map(present.task);
  });

  router.get('/my-tasks', async (ctx) => {
    const ids = await paged(ctx, (window) => findTasksBy(reader, ctx.state.userId, window));
    const present = await read(ctx, ids);
    ctx.body = ids.map((id) => present.taskWithBids(id));
  });

  router.get('/tasks/:id', async (ctx) => {
    const id = pathId(ctx, TASK_NOT_FOUND);
    ctx.body = (await read(ctx, [id])).taskWithBids(id);
  });

  router.post('/tasks', async (ctx) => {
    await write(ctx, 'task.post', nanoid());
    ctx.status = 201;
  });
  router.patch('/tasks/:id', (ctx) => write(ctx, 'task.edit'));
  router.delete('/tasks/:id', (ctx) => write(ctx, 'task.cancel'));

  return router;
}
