import * as z from 'zod/mini';
import { visibleTo } from '../../shared/domain/people/visible-to';
import type { Aggregate } from '../../shared/kernel/aggregate';
import type { Viewed } from '../../shared/kernel/names';
import { MUTATIONS, type MutationName } from '../../shared/registry/mutations';
import { cleanValue } from '../../shared/values/input/clean';
import { ID_PATTERN } from '../../shared/values/input/id';
import { readNumber } from '../../shared/values/input/number';
import type { Refused } from '../../shared/values/refusals/refusal';
import type { Found, Window } from '../sync/reader';
import type { Writer } from '../sync/writer';
import { ApiError, orThrow, readInput, refusalError } from '../platform/http/api-error';
import type { SignedInContext } from './access';

const DEFAULT_LIMIT = 100;
export const MAX_LIMIT = 500;

export const bodyOf = (ctx: SignedInContext) =>
  readInput(z.record(z.string(), z.unknown()), ctx.request.body ?? {});

export function queryOf(ctx: SignedInContext): Record<string, string | undefined> {
  return Object.fromEntries(
    [...new URLSearchParams(ctx.querystring)].map(([name, value]) => [name, cleanValue(value)]),
  );
}

/** An id in the path. One that nothing could have is simply not found. */
export function pathId(ctx: SignedInContext, missing: Refused): string {
  const id = cleanValue(ctx.params.id ?? '');
  if (!ID_PATTERN.test(id)) throw refusalError(missing);
  return id;
}

export function found<T>(value: T | undefined, missing: Refused): T {
  if (value === undefined) throw refusalError(missing);
  return value;
}

/** Runs a mutation as the caller, and returns what they can see of an aggregate after it. */
export async function mutateAs(
  writer: Writer,
  ctx: SignedInContext,
  name: MutationName,
  input: object,
  answerWith: Aggregate,
): Promise<Viewed[]> {
  const { rows } = orThrow(await writer.mutate(ctx.state.userId, MUTATIONS[name], input));
  return visibleTo(ctx.state.userId, rows, [answerWith]);
}

/** The ids on the page that `limit` and `offset` ask for. A `Link` header names the next page. */
export async function paged(
  ctx: SignedInContext,
  find: (window: Window) => Promise<Found>,
): Promise<string[]> {
  const query = queryOf(ctx);
  const whole = (name: string, fallback: number, least: number) => {
    const value = query[name] ? readNumber(query[name]) : fallback;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new ApiError(400, 'invalid', `${name} must be a whole number, ${least} or more.`);
  };
  const window = {
    limit: Math.min(whole('limit', DEFAULT_LIMIT, 1), MAX_LIMIT),
    offset: whole('offset', 0, 0),
  };
  const { ids, more } = await find(window);
  if (more) {
    const next = new URLSearchParams(ctx.querystring);
    next.set('limit', String(window.limit));
    next.set('offset', String(window.offset + window.limit));
    ctx.set('Link', `<${ctx.path}?${next.toString()}>; rel="next"`);
  }
  return ids;
}
