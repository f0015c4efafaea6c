import { randomBytes } from 'node:crypto';
import type Koa from 'koa';
import { MINUTE, type Instant } from '../../../shared/values/time/time';
import { prepared, type Queryable } from '../database/transaction';
import { sessionUserId } from './sessions';
import { tokenDigest } from './token-digest';

interface Holder {
  userId: string;
  readOnly: boolean;
}

/** It tells ours from a token that a proxy in front of the server adds. */
const PREFIX = 'nh_';

const BEARER = new RegExp(`^bearer +(${PREFIX}\\S*)`, 'i');

/** Keeps a busy script from costing a write for every call. */
const USED_STEP = 5 * MINUTE;

export function newToken() {
  const token = PREFIX + randomBytes(24).toString('hex');
  return { token, digest: tokenDigest(token) };
}

const selectHolder = prepared(`
  with used as (update api_token set used_at = $2 where digest = $1 and coalesce(used_at < $3, true))
  select user_id as "userId", read_only as "readOnly" from api_token join profile on profile.id = user_id
  where digest = $1 and status = 'active'`);

const holders = new WeakMap<object, Holder | null>();

export const readTokens =
  (db: Queryable, clock: () => Instant): Koa.Middleware =>
  async (ctx, next) => {
    const [, token] = BEARER.exec(ctx.get('Authorization')) ?? [];
    if (token) {
      const times = [clock(), clock() - USED_STEP].map((at) => new Date(at));
      holders.set(ctx, (await selectHolder<Holder>(db, tokenDigest(token), ...times))[0] ?? null);
    }
    await next();
  };

/** Undefined for a request with no token, and null for one whose token does not work. */
export const tokenHolder = (ctx: object) => holders.get(ctx);

/** A token takes the place of any cookie. */
export const callerId = (ctx: object) => (holders.has(ctx) ? holders.get(ctx)?.userId : sessionUserId(ctx));
