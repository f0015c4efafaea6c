import type Koa from 'koa';
import type { Logger } from 'pino';
import type { Metrics } from '../metrics/metrics';

/** Notes each request by its route's pattern, since an address can hold a token, an id or a search. */
export function observe(log: Logger, metrics: Metrics | null): Koa.Middleware {
  return async (ctx, next) => {
    const started = performance.now();
    await next();
    const ms = performance.now() - started;
    const route =
      typeof ctx.routerPath === 'string'
        ? ctx.routerPath
        : ctx.path.startsWith('/api/')
          ? 'unmatched'
          : 'app';
    const request = { method: ctx.method, route, status: ctx.status };
    metrics?.requests.observe(request, ms / 1000);
    log.debug({ ...request, ms: Math.round(ms) }, 'Request');
  };
}
