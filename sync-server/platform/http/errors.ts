import type Koa from 'koa';
import type { Logger } from 'pino';
import { isOutage } from '../database/outage';
import { ApiError } from './api-error';

/** Koa's own middleware marks the client's mistakes with a 4xx `status`. */
function asApiError(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error;
  if (isOutage(error))
    return new ApiError(503, 'unavailable', 'The server cannot reach its storage. Try again in a moment.', {
      retryAfter: 1,
    });
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 404) return new ApiError(404, 'not-found', 'There is no such file.');
  return status >= 400 && status < 500 ? new ApiError(status, 'invalid', 'The request is not valid.') : null;
}

/** An outage fails every request, and is logged once in this long. */
const OUTAGE_LOG_MS = 10_000;

export function answerErrors(log: Logger): Koa.Middleware {
  let quietUntil = 0;
  return async (ctx, next) => {
    try {
      await next();
    } catch (err) {
      const known = asApiError(err);
      if (!known) log.error({ err }, 'A request failed');
      if (isOutage(err) && Date.now() >= quietUntil) {
        quietUntil = Date.now() + OUTAGE_LOG_MS;
        log.warn({ err }, 'The database or the file store is away');
      }
      if (known && 'retryAfter' in known.details) ctx.set('Retry-After', String(known.details.retryAfter));
      ctx.status = known?.status ?? 500;
      ctx.body = known?.body ?? {
        message: 'Something went wrong on the server. Try again.',
        code: 'server-error',
      };
    }
  };
}
