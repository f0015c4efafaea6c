import { ServerResponse, type IncomingMessage } from 'node:http';
import Koa from 'koa';
import compress from 'koa-compress';
import helmet from 'koa-helmet';
import { accountRoutes } from '../modules/accounts/routes';
import { adminRoutes } from '../modules/admin/routes';
import { alertRoutes } from '../modules/alerts/routes';
import { bidRoutes } from '../modules/bids/routes';
import { messageRoutes } from '../modules/chat/routes';
import { fileRoutes, uploadRoute } from '../modules/files/routes';
import { jobRoutes } from '../modules/hires/routes';
import { mailRoutes } from '../modules/mail-alerts/routes';
import { UNSUBSCRIBE_PATH, unsubscribeRoutes } from '../modules/mail-alerts/unsubscribe';
import { peopleRoutes } from '../modules/people/routes';
import { pushRoutes } from '../modules/push-alerts/routes';
import { questionRoutes } from '../modules/questions/routes';
import { seriesRoutes } from '../modules/series/routes';
import { firstAdminRoutes } from '../modules/sign-in/first-admin';
import { oidcRoutes } from '../modules/sign-in/oidc-routes';
import { passwordLinkRoutes } from '../modules/sign-in/password-links';
import { authRoutes } from '../modules/sign-in/routes';
import { smsRoutes } from '../modules/sms-alerts/routes';
import { smsWebhook } from '../modules/sms-alerts/webhook';
import { taskRoutes } from '../modules/tasks/routes';
import { trustRoutes } from '../modules/trust/routes';
import { ApiError } from '../platform/http/api-error';
import { refuseCrossSite } from '../platform/http/cross-site';
import { answerErrors } from '../platform/http/errors';
import { jsonBody, limitNesting } from '../platform/http/json-body';
import { observe } from '../platform/http/observe';
import { countRequest, limitRates } from '../api/rate-limits';
import { signInFirst } from '../api/access';
import { serveWebApp } from '../platform/http/web-app';
import type { Metrics } from '../platform/metrics/metrics';
import type { SignedIn } from '../platform/sessions/sessions';
import { syncRoutes } from '../modules/sync/routes';
import type { Services } from '../sync/services';
import { configRoute, healthRoute } from './public-routes';

const CONTENT_SECURITY_POLICY = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** These read their own bodies, so they come before the JSON parser. */
export const RAW_ROUTERS = [uploadRoute, unsubscribeRoutes, smsWebhook];

export const ROUTERS = [
  configRoute,
  authRoutes,
  passwordLinkRoutes,
  firstAdminRoutes,
  oidcRoutes,
  accountRoutes,
  syncRoutes,
  fileRoutes,
  trustRoutes,
  peopleRoutes,
  taskRoutes,
  questionRoutes,
  seriesRoutes,
  jobRoutes,
  bidRoutes,
  messageRoutes,
  alertRoutes,
  pushRoutes,
  mailRoutes,
  smsRoutes,
  adminRoutes,
];

export function createApp(services: Services, webRoot: string, metrics: Metrics | null): Koa {
  const { settings, installation, sessions, log } = services;
  const app = new Koa({ keys: [installation.cookieKey], proxy: settings.TRUST_PROXY, maxIpsCount: 1 });
  app.on('error', (err) => {
    log.debug({ err }, 'A connection failed');
  });
  const webApp = serveWebApp(webRoot, settings.PRODUCT_NAME);

  app.use(helmet({ contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY } }));
  app.use(observe(log, metrics));
  app.use(answerErrors(log));
  app.use(async (ctx, next) => {
    if (!ctx.path.startsWith('/api/') && ctx.path !== '/healthz') return (await webApp(ctx, next)) as unknown;
    ctx.set('Cache-Control', 'no-store');
    // Unsubscribing goes by its token, not the cookie, and a mail app posts it from its own site.
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD' && ctx.path !== UNSUBSCRIBE_PATH)
      refuseCrossSite(ctx, settings.PUBLIC_URL);
    await next();
  });
  app.use(compress({ threshold: 2048, br: false, zstd: false }));
  app.use(healthRoute(services).routes());
  app.use(sessions.middleware(app));
  app.use(limitRates(services));
  for (const routes of RAW_ROUTERS) app.use(routes(services).routes() as Koa.Middleware);
  app.use(jsonBody());
  app.use(limitNesting);
  for (const routes of ROUTERS) app.use(routes(services).routes() as Koa.Middleware);
  app.use((ctx) => {
    throw new ApiError(404, 'not-found', `There is no ${ctx.method} call at this address.`);
  });
  return app;
}

/** A websocket upgrade passes through no middleware, so it gets the same checks here. */
export async function admitUpgrade(
  app: Koa,
  services: Services,
  request: IncomingMessage,
): Promise<SignedIn> {
  const ctx = app.createContext(request, new ServerResponse(request));
  refuseCrossSite(ctx, services.settings.PUBLIC_URL);
  const session = await services.sessions.fromCookies(ctx.cookies);
  countRequest(services, session?.userId, ctx.ip);
  if (!session) throw signInFirst();
  return session;
}
