import type { Context } from 'koa';
import { lookupRequest } from '../../../shared/domain/search/lookup';
import { userFeed } from '../../../shared/protocol/feeds';
import { pullRequest, pushRequest, type Cursor, type FeedPlan } from '../../../shared/protocol/protocol';
import { lookUp } from '../search/lookup';
import { readInput } from '../../platform/http/api-error';
import { countChanges } from '../../api/rate-limits';
import { signedInRouter } from '../../api/access';
import { pullPlanner } from '../../sync/areas';
import { checkCaller } from '../../sync/caller';
import { deliveryJson, pageJson } from '../../sync/delivery-json';
import { cursorsFor, readPages } from '../../sync/feed-reads';
import { readPlanVersions } from '../../sync/plan-counter';
import { push } from '../../sync/push';
import type { Services } from '../../sync/services';
import { shareTransactions } from '../../sync/share-transactions';

export function syncRoutes(services: Services) {
  const { database, installation, clock, log } = services;
  const writer = shareTransactions(services.writer);
  const planFor = pullPlanner(database.pool);
  const router = signedInRouter('/api/sync');
  router.use((ctx, next) => {
    checkCaller(ctx.request.body, ctx.state.userId, installation.id);
    return next();
  });

  async function deliver(ctx: Context, feeds: string[], cursors: Cursor[], plan?: FeedPlan) {
    const { pages, more } = await readPages(database.pool, cursorsFor(feeds, cursors));
    ctx.type = 'json';
    ctx.body = deliveryJson({ serverTime: clock(), plan, more }, [...pages.values()].map(pageJson));
  }

  // The answer carries the user's feed, and with it the verdicts, which saves a round trip.
  router.post('/push', async (ctx) => {
    const request = readInput(pushRequest, ctx.request.body);
    countChanges(services, ctx.state.userId, request.entries.length);
    await push(writer, log, ctx.state.userId, request);
    await deliver(ctx, [userFeed(ctx.state.userId)], request.cursors);
  });

  router.post('/pull', async (ctx) => {
    const { cursors } = readInput(pullRequest, ctx.request.body);
    const { areas, homes } = await readPlanVersions(database.pool, [ctx.state.userId]);
    const plan = await planFor(ctx.state.userId, areas + (homes[0] ?? 0));
    await deliver(ctx, plan.feeds, cursors, plan);
  });

  router.post('/lookup', async (ctx) => {
    ctx.body = await lookUp(services, ctx.state.userId, readInput(lookupRequest, ctx.request.body).query);
  });

  return router;
}
