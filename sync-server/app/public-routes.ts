import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from '@koa/router';
import type { ConfigAnswer } from '../../shared/protocol/installation';
import { endingsRequest } from '../../shared/protocol/logins';
import { readInput } from '../platform/http/api-error';
import { readEndings } from '../platform/sessions/ended-sessions';
import { sessionUserId } from '../platform/sessions/sessions';
import { hasMail } from '../platform/settings/mail';
import { hasSms } from '../platform/settings/sms';
import type { Services } from '../sync/services';

/** A database that has stalled gives no error. */
const PATIENCE_MS = 3000;

export function healthRoute({ database }: Services) {
  return new Router().get('/healthz', async (ctx) => {
    const healthy = await Promise.race([
      database.pool.query('select 1').then(Boolean, () => false),
      sleep(PATIENCE_MS, false, { ref: false }),
    ]);
    ctx.status = healthy ? 200 : 503;
    ctx.body = { status: healthy ? 'ok' : 'no database' };
  });
}

export function configRoute({ settings, installation, sampleAccounts, sessions, database }: Services) {
  const router = new Router();

  router.get('/api/config', (ctx) => {
    ctx.body = {
      installationId: installation.id,
      name: settings.PRODUCT_NAME,
      parentBrand: settings.PARENT_BRAND ?? null,
      partner:
        settings.PARTNER_BANNER_TEXT === 'none'
          ? null
          : { text: settings.PARTNER_BANNER_TEXT, url: settings.PARTNER_BANNER_URL ?? null },
      supportEmail: settings.SUPPORT_EMAIL ?? null,
      feePercent: settings.PLATFORM_FEE_PERCENT,
      minPasswordLength: settings.MIN_PASSWORD_LENGTH,
      oidcName: settings.OIDC_ISSUER && settings.OIDC_NAME,
      alerts: { vapidKey: installation.vapid.publicKey, email: hasMail(settings), sms: hasSms(settings) },
      sampleAccounts,
      userId: sessionUserId(ctx) ?? null,
      loginId: sessions.loginIdIn(ctx.cookies),
    } satisfies ConfigAnswer;
  });

  router.post('/api/auth/endings', async (ctx) => {
    const { logins } = readInput(endingsRequest, ctx.request.body);
    ctx.body = { endings: await readEndings(database.pool, logins) };
  });

  return router;
}
