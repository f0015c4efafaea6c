import type Koa from 'koa';
import type { Logger } from 'pino';
import { phrase } from '../../../shared/values/words/phrase';
import { isOutage } from '../database/outage';
import { readerFor } from '../words/readers';
import { ApiError } from './api-error';

/** Koa's own middleware marks the client's mistakes with a 4xx `status`. */
function asApiError(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error;
  if (isOutage(error))
    return new ApiError(503, 'unavailable', phrase('api.outage'), {
      retryAfter: 1,
    });
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 404) return new ApiError(404, 'not-found', phrase('api.no-such-file'));
  return status >= 400 && status < 500 ? new ApiError(status, 'invalid', phrase('api.not-valid')) : null;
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
      const answer = known ?? new ApiError(500, 'server-error', phrase('api.failed'));
      ctx.status = answer.status;
      ctx.body = answer.bodyFor(readerFor(ctx));
    }
  };
}
