import { Router } from '@koa/router';
import type { ConfigAnswer } from '../../shared/sync/installation';
import { sessionUserId } from '../auth/sessions';
import type { Services } from '../services';

export function healthRoute({ database }: Services) {
  return new Router().get('/healthz', async (ctx) => {
    const healthy = await database.pool.query('select 1').then(Boolean, () => false);
    ctx.status = healthy ? 200 : 503;
    ctx.body = { status: healthy ? 'ok' : 'no database' };
  });
}

export function configRoute({ settings, installation }: Services) {
  return new Router().get('/api/config', (ctx) => {
    ctx.body = {
      installationId: installation.id,
      name: settings.PRODUCT_NAME,
      feePercent: settings.PLATFORM_FEE_PERCENT,
      minPasswordLength: settings.MIN_PASSWORD_LENGTH,
      userId: sessionUserId(ctx) ?? null,
    } satisfies ConfigAnswer;
  });
}
