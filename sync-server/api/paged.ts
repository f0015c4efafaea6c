import type { EntitySchema, FilterQuery, QueryOrderMap } from '@mikro-orm/core';
import type Koa from 'koa';
import * as z from 'zod/mini';
import { readNumber } from '../../shared/values/input/number';
import { phrase } from '../../shared/values/words/phrase';
import { ApiError, readInput } from '../platform/http/api-error';
import type { Found, Window } from '../sync/reader';
import type { Services } from '../sync/services';
import { queryOf } from './inputs';

const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 500;

function windowIn(ctx: Koa.Context): Window {
  const query = queryOf(ctx);
  const whole = (name: string, fallback: number, least: number) => {
    const value = query[name] ? readNumber(query[name]) : fallback;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new ApiError(400, 'invalid', phrase('input.not-whole-from', { field: name, least }));
  };
  return { limit: Math.min(whole('limit', DEFAULT_LIMIT, 1), MAX_LIMIT), offset: whole('offset', 0, 0) };
}

function linkNext(ctx: Koa.Context, { limit, offset }: Window) {
  const next = new URLSearchParams(ctx.querystring);
  next.set('limit', String(limit));
  next.set('offset', String(offset + limit));
  ctx.set('Link', `<${ctx.path}?${next.toString()}>; rel="next"`);
}

/** The query of a list: its filters, and ways to get the page that `limit` and `offset` ask for. */
export function paged<Shape extends z.core.$ZodShape>(filters: z.ZodMiniObject<Shape>) {
  const limit = z.optional(z.int().check(z.gte(1), z.lte(MAX_LIMIT)));
  return {
    schema: z.object({ ...filters.shape, limit, offset: z.optional(z.int().check(z.gte(0))) }),
    read: (given: unknown, ctx: Koa.Context, { reader }: Services) => ({
      filters: readInput(filters, given),
      async page(find: (window: Window) => Promise<Found>) {
        const window = windowIn(ctx);
        const { ids, more } = await find(window);
        if (more) linkNext(ctx, window);
        return ids;
      },

      ids<Row extends { id: string }>(entity: EntitySchema<Row>, where: FilterQuery<NoInfer<Row>>) {
        return this.page((window) => reader.findIds(entity, where, window));
      },
      async rows<Row extends { id: string }>(
        entity: EntitySchema<Row>,
        where: FilterQuery<NoInfer<Row>>,
        order: QueryOrderMap<NoInfer<Row>>,
      ) {
        const { limit, offset } = windowIn(ctx);
        const orderBy = [order, { id: 'asc' } as QueryOrderMap<Row>];
        const rows = await reader.em().find(entity, where, { limit: limit + 1, offset, orderBy });
        if (rows.length > limit) linkNext(ctx, { limit, offset });
        return rows.slice(0, limit);
      },
    }),
  };
}

export const PAGED = paged(z.object({}));
