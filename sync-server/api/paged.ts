import type { EntitySchema, FilterQuery, QueryOrderMap } from '@mikro-orm/core';
import type Koa from 'koa';
import * as z from 'zod/mini';
import { readNumber } from '../../shared/values/input/number';
import { ApiError, readInput } from '../platform/http/api-error';
import { findPage, type Found, type Window } from '../sync/reader';
import type { Services } from '../sync/services';
import { queryOf } from './inputs';

const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 500;

type Find = (window: Window) => Promise<Found>;

/** The ids on the page that `limit` and `offset` ask for. A `Link` header names the next page. */
async function page(ctx: Koa.Context, find: Find): Promise<string[]> {
  const query = queryOf(ctx);
  const whole = (name: string, fallback: number, least: number) => {
    const value = query[name] ? readNumber(query[name]) : fallback;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new ApiError(400, 'invalid', `${name} must be a whole number, ${least} or more.`);
  };
  const limit = Math.min(whole('limit', DEFAULT_LIMIT, 1), MAX_LIMIT);
  const offset = whole('offset', 0, 0);
  const { ids, more } = await find({ limit, offset });
  if (more) {
    const next = new URLSearchParams(ctx.querystring);
    next.set('limit', String(limit));
    next.set('offset', String(offset + limit));
    ctx.set('Link', `<${ctx.path}?${next.toString()}>; rel="next"`);
  }
  return ids;
}

/** The query of a list: its filters, and `page`. */
export function paged<Shape extends z.core.$ZodShape>(filters: z.ZodMiniObject<Shape>) {
  const limit = z.optional(z.int().check(z.gte(1), z.lte(MAX_LIMIT)));
  return {
    schema: z.object({ ...filters.shape, limit, offset: z.optional(z.int().check(z.gte(0))) }),
    read: (given: unknown, ctx: Koa.Context, { reader }: Services) => ({
      filters: readInput(filters, given),
      page: (find: Find) => page(ctx, find),
      /** A page of one table. */
      async rows<Row extends { id: string }>(
        entity: EntitySchema<Row>,
        where: FilterQuery<NoInfer<Row>>,
        order: QueryOrderMap<NoInfer<Row>>,
      ) {
        let rows: Row[] = [];
        const orderBy = [order, { id: 'asc' } as QueryOrderMap<Row>];
        const ids = await page(ctx, (window) =>
          findPage(
            window,
            async (some) => (rows = await reader.em().find(entity, where, { ...some, orderBy })),
          ),
        );
        return rows.slice(0, ids.length);
      },
    }),
  };
}

export const PAGED = paged(z.object({}));
