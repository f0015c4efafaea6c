import { setTimeout } from 'node:timers/promises';
import { bodyParser } from '@koa/bodyparser';
import type Koa from 'koa';
import { phrase, type Phrase } from '../../../shared/values/words/phrase';
import { holdFor, JSON_BODIES } from './budgets';
import { ApiError } from '../http/api-error';

const MAX_BODY_BYTES = 1024 * 1024;
/** All that someone who is signed out may send, and what a member sends without a claim on memory. */
const SMALL_BODY_BYTES = 32 * 1024;
const MAX_DEPTH = 20;

// Whatever its content type says, since `curl -d` calls it a form.
const parserFor = (jsonLimit: number, tooLarge: Phrase) =>
  bodyParser({
    parsedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
    enableTypes: ['json'],
    detectJSON: () => true,
    jsonLimit,
    onError(error) {
      throw 'status' in error && error.status === 413
        ? new ApiError(413, 'too-large', tooLarge)
        : new ApiError(400, 'invalid', phrase('api.not-json'));
    },
  });

const forMembers = parserFor(MAX_BODY_BYTES, phrase('api.too-large'));
const forVisitors = parserFor(
  SMALL_BODY_BYTES,
  phrase('api.too-large-signed-out', { max: SMALL_BODY_BYTES / 1024 }),
);

/** A body can hold 300,000 objects, so this makes nothing for each: collecting that would cost more than the parse. */
function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((inner) => isDeeperThan(inner, levels - 1));
  for (const key in value) if (isDeeperThan(Reflect.get(value, key), levels - 1)) return true;
  return false;
}

/** A body that is compressed, or sent in chunks, may come to anything. */
const mostBytes = (ctx: Koa.Context) =>
  ctx.get('Content-Encoding') || ctx.get('Transfer-Encoding')
    ? MAX_BODY_BYTES
    : Math.min(MAX_BODY_BYTES, Number(ctx.get('Content-Length')));

export async function readJsonBody(ctx: Koa.Context, userId: string | undefined): Promise<unknown> {
  const isLarge = userId && mostBytes(ctx) > SMALL_BODY_BYTES;
  if (isLarge) await holdFor(ctx.res, JSON_BODIES, userId, mostBytes(ctx));
  await (userId ? forMembers : forVisitors)(ctx, () => Promise.resolve());
  // Other requests get a turn between the parse and the checks.
  if (isLarge) await setTimeout();
  if (isDeeperThan(ctx.request.body, MAX_DEPTH))
    throw new ApiError(400, 'invalid', phrase('api.too-deep', { max: MAX_DEPTH }));
  return ctx.request.body;
}
