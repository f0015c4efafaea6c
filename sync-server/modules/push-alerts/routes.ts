import { pick } from '../../../shared/kernel/fields';
import { invalid } from '../../../shared/values/refusals/refusal';
import { serviceOf } from '../../channels/web-push/hosts';
import { ApiError, readInput, refusalError } from '../../platform/http/api-error';
import { bodyOf, queryOf } from '../../api/inputs';
import { signedInRouter, signInFirst, type SignedInContext } from '../../api/access';
import { createThrottle } from '../../platform/http/throttle';
import { sessionId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { isoTime } from '../people/present';
import { PushSubscriptionEntity } from './entities';
import { flattened, subscriptionInput, topicsInput, whichInput } from './inputs';
import { sendWebPush } from './send';
import { saveSubscription } from './subscriptions';

const notSubscribed = () =>
  new ApiError(404, 'not-found', 'This device has no push subscription. Turn push on first.');

function fieldsOf(ctx: SignedInContext) {
  const fields = flattened(bodyOf(ctx));
  // Another tab may have put someone else's cookie in its place.
  if (fields.userId !== undefined && fields.userId !== ctx.state.userId) throw signInFirst();
  return fields;
}

/** The subscription that the caller names, or else those of the calling device. */
const meant = (ctx: SignedInContext, endpoint: string | undefined) => ({
  userId: ctx.state.userId,
  ...(endpoint ? { endpoint } : { sid: sessionId(ctx) }),
});

export function pushRoutes(services: Services) {
  const { database, settings } = services;
  const router = signedInRouter('/api');
  const tests = createThrottle(database.pool, { name: 'test-push', attempts: 30, minutes: 10 });

  async function present(ctx: SignedInContext, endpoint?: string) {
    const all = await database
      .em()
      .find(PushSubscriptionEntity, { userId: ctx.state.userId }, { orderBy: { createdAt: 'desc' } });
    const sid = sessionId(ctx);
    const own = all.find((one) => (endpoint ? one.endpoint === endpoint : one.sid === sid));
    return {
      isActive: Boolean(own),
      endpoint: own?.endpoint ?? null,
      topics: own?.topics ?? [],
      subscriptions: all.map((one) => ({
        ...pick(one, ['id', 'userId', 'endpoint', 'topics', 'userAgent']),
        current: one.sid === sid,
        createdAt: isoTime(one.createdAt),
        lastUsed: one.lastUsed === null ? null : isoTime(one.lastUsed),
      })),
    };
  }

  async function subscribe(ctx: SignedInContext) {
    const input = readInput(subscriptionInput, fieldsOf(ctx));
    if (!serviceOf(input.endpoint, settings)) {
      const { host } = new URL(input.endpoint);
      const endpoint = `This server does not send to the push service at ${host}. Its operator can add it to PUSH_HOSTS.`;
      throw refusalError(invalid({ endpoint }));
    }
    const caller = { sid: sessionId(ctx), userId: ctx.state.userId };
    await saveSubscription(services, caller, input, ctx.get('User-Agent'));
    ctx.body = await present(ctx, input.endpoint);
  }

  router.get('/push-subscription', async (ctx) => {
    ctx.body = await present(ctx);
  });

  router.post('/push-subscription', subscribe);

  router.put('/push-subscription', async (ctx) => {
    const fields = fieldsOf(ctx);
    if ('p256dh' in fields || 'auth' in fields) return subscribe(ctx);
    const { endpoint, topics } = readInput(topicsInput, fields);
    if (!(await database.em().nativeUpdate(PushSubscriptionEntity, meant(ctx, endpoint), { topics })))
      throw notSubscribed();
    ctx.body = await present(ctx, endpoint);
  });

  router.delete('/push-subscription', async (ctx) => {
    const { endpoint } = readInput(whichInput, { ...queryOf(ctx), ...fieldsOf(ctx) });
    await database.em().nativeDelete(PushSubscriptionEntity, meant(ctx, endpoint));
    ctx.body = await present(ctx, endpoint);
  });

  // Sent at once and not queued, so that the answer can say what the push service said.
  router.post('/push-subscription/test', async (ctx) => {
    const { userId } = ctx.state;
    const { endpoint } = readInput(whichInput, fieldsOf(ctx));
    const subscription = await database
      .em()
      .findOne(PushSubscriptionEntity, meant(ctx, endpoint), { orderBy: { createdAt: 'desc' } });
    if (!subscription) throw notSubscribed();
    await tests.take(userId);
    const outcome = await sendWebPush(services, subscription, {
      title: 'Test notification',
      body: `Alerts from ${settings.PRODUCT_NAME} reach this device.`,
      tag: 'test',
      data: { userId, path: '/notifications', taskId: null, alert: null },
    });
    if ('reason' in outcome) throw new ApiError(502, 'not-sent', outcome.reason);
    if (outcome.status !== 'sent')
      throw new ApiError(410, 'gone', "This device's subscription has ended. Turn push on again.");
    ctx.body = { sent: true };
  });

  return router;
}
