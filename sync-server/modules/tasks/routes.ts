import { nanoid } from 'nanoid';
import { taskSearch } from '../../../shared/domain/search/lookup';
import { TASK_NOT_FOUND } from '../../../shared/domain/tasks/steps';
import type { MutationName } from '../../../shared/registry/mutations';
import { readInput } from '../../platform/http/api-error';
import { bodyOf, mutateAs, paged, pathId, queryOf } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { fileIdsIn } from '../../api/file-fields';
import { searchTasks } from '../search/search';
import { taskPresenter } from '../task-details/present';
import { findOwnTasks } from './queries';

/** `POST /api/tasks/{id}/{action}` */
const ACTIONS: Record<string, MutationName> = {
  reopen: 'task.reopen',
  take: 'task.take',
  decline: 'task.decline',
  publish: 'task.publish',
  start: 'job.start',
  finish: 'job.finish',
  'request-changes': 'job.requestChanges',
  complete: 'job.complete',
  'call-off': 'job.callOff',
  reviews: 'review.submit',
  dispute: 'job.dispute',
  paid: 'job.markPaid',
  proof: 'proof.save',
  appointment: 'appointment.propose',
  'appointment/accept': 'appointment.accept',
  'appointment/cancel': 'appointment.cancel',
  'change-orders': 'change.propose',
  'change-orders/accept': 'change.accept',
  'change-orders/decline': 'change.decline',
};

export function taskRoutes({ reader, writer, settings }: Services) {
  const router = signedInRouter('/api');

  async function read(ctx: SignedInContext, ids: string[]) {
    return taskPresenter(
      await reader.see(ctx.state.userId, aggregatesOf('task', ids)),
      settings.PLATFORM_FEE_PERCENT,
    );
  }

  async function write(
    ctx: SignedInContext,
    name: MutationName,
    taskId = pathId(ctx, TASK_NOT_FOUND),
    body = bodyOf(ctx),
  ) {
    const imageIds = fileIdsIn(body, 'imageURLs', 'imageUrls');
    const photos = {
      imageIds,
      beforeIds: fileIdsIn(body, 'beforeURLs'),
      afterIds: fileIdsIn(body, 'afterURLs'),
    };
    // Some actions make a bid, a review or a change order, which needs an id.
    const made = {
      bidId: nanoid(),
      reviewId: nanoid(),
      ...(name === 'change.propose' && { changeId: nanoid() }),
    };
    const input = { ...body, ...photos, ...made, taskId };
    const seen = await mutateAs(writer, ctx, name, input, { kind: 'task', id: taskId });
    const present = taskPresenter(seen, settings.PLATFORM_FEE_PERCENT);
    // Declining under a standing order passes the task out of the caller's sight.
    ctx.body = present.has(taskId) ? present.taskWithBids(taskId) : { id: taskId, status: 'closed' };
  }

  router.get('/tasks', async (ctx) => {
    const query = readInput(taskSearch, queryOf(ctx));
    const ids = await paged(ctx, (window) => searchTasks(reader, ctx.state.userId, query, window));
    const present = await read(ctx, ids);
    ctx.body = ids.filter(present.has).map(present.task);
  });

  async function listOwn(ctx: SignedInContext, where: Parameters<typeof findOwnTasks>[1]) {
    const ids = await paged(ctx, (window) => findOwnTasks(reader, where, window));
    const present = await read(ctx, ids);
    ctx.body = ids.map((id) => present.taskWithBids(id));
  }

  router.get('/my-tasks', (ctx) => listOwn(ctx, { creatorId: ctx.state.userId }));
  router.get('/my-invitations', (ctx) => listOwn(ctx, { invitedDoerId: ctx.state.userId }));

  router.get('/tasks/:id', async (ctx) => {
    const id = pathId(ctx, TASK_NOT_FOUND);
    ctx.body = (await read(ctx, [id])).taskWithBids(id);
  });

  router.post('/tasks', async (ctx) => {
    await write(ctx, 'task.post', nanoid());
    ctx.status = 201;
  });
  router.patch('/tasks/:id', (ctx) => write(ctx, 'task.edit'));
  router.put('/tasks/:id/images', (ctx) => {
    const { imageURLs, imageUrls } = bodyOf(ctx);
    return write(ctx, 'task.edit', undefined, { imageURLs: imageURLs ?? imageUrls ?? false });
  });
  router.delete('/tasks/:id', (ctx) => write(ctx, 'task.cancel'));
  for (const [action, name] of Object.entries(ACTIONS))
    router.post(`/tasks/:id/${action}`, (ctx) => write(ctx, name));

  return router;
}
