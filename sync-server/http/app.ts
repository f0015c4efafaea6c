import { ServerResponse, type IncomingMessage } from 'node:http';
import Koa from 'koa';
import compress from 'koa-compress';
import helmet from 'koa-helmet';
import { accountRoutes } from '../account/routes';
import { adminRoutes } from '../admin/routes';
import { firstAdminRoutes } from '../auth/first-admin';
import { oidcRoutes } from '../auth/oidc-routes';
import { passwordLinkRoutes } from '../auth/password-links';
import { authRoutes } from '../auth/routes';
import type { SignedIn } from '../auth/sessions';
import { fileRoutes, uploadRoute } from '../files/routes';
import { mailRoutes } from '../mail/routes';
import { UNSUBSCRIBE_PATH, unsubscribeRoutes } from '../mail/unsubscribe';
import type { Metrics } from '../metrics';
import { pushRoutes } from '../push/routes';
import { alertRoutes } from '../rest/alert-routes';
import { bidRoutes } from '../rest/bid-routes';
import { jobRoutes } from '../rest/job-routes';
import { messageRoutes } from '../rest/message-routes';
import { peopleRoutes } from '../rest/people-routes';
import { questionRoutes } from '../rest/question-routes';
import { seriesRoutes } from '../rest/series-routes';
import { taskRoutes } from '../rest/task-routes';
import { trustRoutes } from '../rest/trust-routes';
import type { Services } from '../services';
import { smsRoutes } from '../sms/routes';
import { smsWebhook } from '../sms/webhook';
import { syncRoutes } from '../sync/routes';
import { ApiError } from './api-error';
import { refuseCrossSite } from './cross-site';
import { answerErrors } from './errors';
import { jsonBody, limitNesting } from './json-body';
import { observe } from './observe';
import { configRoute, healthRoute } from './public-routes';
import { countRequest, limitRates } from './rate-limits';
import { signInFirst } from './signed-in';
import { serveWebApp } from './web-app';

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
