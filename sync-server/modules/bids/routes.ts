import { nanoid } from 'nanoid';
import { BID_NOT_FOUND } from '../../../shared/domain/bids/steps';
import type { MutationName } from '../../../shared/registry/mutations';
import { invalid } from '../../../shared/values/refusals/refusal';
import { refusalError } from '../../platform/http/api-error';
import { bodyOf, found, mutateAs, paged, pathId } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { taskPresenter } from '../task-details/present';
import { findBidsBy, taskIdsOfBids } from './queries';

/** A `status` in a PATCH only chooses the mutation, whose rules then decide. */
const BY_STATUS = new Map<unknown, MutationName>([
  ['pending', 'bid.edit'],
  ['accepted', 'bid.accept'],
  ['rejected', 'bid.decline'],
  ['withdrawn', 'bid.withdraw'],
]);

export const BID_STATUSES = [...BY_STATUS.keys()];

export function bidRoutes({ reader, writer, settings }: Services) {
  const router = signedInRouter('/api');

  async function read(ctx: SignedInContext, bidIds: string[]) {
    const tasks = aggregatesOf('task', await taskIdsOfBids(reader, bidIds));
    return taskPresenter(await reader.see(ctx.state.userId, tasks), settings.PLATFORM_FEE_PERCENT);
  }

  async function write(ctx: SignedInContext, name: MutationName, bidId: string, taskId: unknown) {
    const input = { ...bodyOf(ctx), bidId, taskId };
    const seen = await mutateAs(writer, ctx, name, input, { kind: 'task', id: String(taskId) });
    ctx.body = taskPresenter(seen, settings.PLATFORM_FEE_PERCENT).bidWithTask(bidId);
  }

  async function change(ctx: SignedInContext, name: MutationName) {
    const bidId = pathId(ctx, BID_NOT_FOUND);
    const [taskId] = await taskIdsOfBids(reader, [bidId]);
    await write(ctx, name, bidId, found(taskId, BID_NOT_FOUND));
  }

  router.get('/my-bids', async (ctx) => {
    const ids = await paged(ctx, (window) => findBidsBy(reader, ctx.state.userId, window));
    const present = await read(ctx, ids);
    ctx.body = ids.filter(present.hasBid).map((id) => present.bidWithTask(id));
  });

  router.get('/bids/:id', async (ctx) => {
    const id = pathId(ctx, BID_NOT_FOUND);
    ctx.body = (await read(ctx, [id])).bidWithTask(id);
  });

  router.post('/bids', async (ctx) => {
    await write(ctx, 'bid.place', nanoid(), bodyOf(ctx).taskId);
    ctx.status = 201;
  });
  router.patch('/bids/:id', (ctx) => {
    // Taken for an edit, a mistyped withdrawal would confirm the task's terms.
    const name = BY_STATUS.get(bodyOf(ctx).status ?? 'pending');
    if (!name) throw refusalError(invalid({ status: `status must be one of: ${BID_STATUSES.join(', ')}.` }));
    return change(ctx, name);
  });
  router.post('/bids/:id/accept', (ctx) => change(ctx, 'bid.accept'));
  router.post('/bids/:id/counter', (ctx) => change(ctx, 'bid.counter'));
  router.delete('/bids/:id/counter', (ctx) => change(ctx, 'bid.withdrawCounter'));
  router.post('/bids/:id/counter/accept', (ctx) => change(ctx, 'bid.acceptCounter'));
  router.post('/bids/:id/confirm', (ctx) => change(ctx, 'bid.confirm'));
  router.post('/bids/:id/decline', (ctx) => change(ctx, 'bid.decline'));
  router.delete('/bids/:id', (ctx) => change(ctx, 'bid.withdraw'));

  return router;
}
