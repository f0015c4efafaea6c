import { bodyParser } from '@koa/bodyparser';
import type Koa from 'koa';
import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from './api-error';

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_DEPTH = 20;

// Whatever its content type says, since `curl -d` calls it a form.
const parse = bodyParser({
  parsedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
  enableTypes: ['json'],
  detectJSON: () => true,
  jsonLimit: MAX_BODY_BYTES,
  onError(error) {
    throw 'status' in error && error.status === 413
      ? new ApiError(413, 'too-large', phrase('api.too-large'))
      : new ApiError(400, 'invalid', phrase('api.not-json'));
  },
});

const isDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1)));

export async function readJsonBody(ctx: Koa.Context): Promise<unknown> {
  await parse(ctx, () => Promise.resolve());
  if (isDeeperThan(ctx.request.body, MAX_DEPTH))
    throw new ApiError(400, 'invalid', phrase('api.too-deep', { max: MAX_DEPTH }));
  return ctx.request.body;
}
