import type { EntityName, FilterQuery, FindOptions } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { personAggregate } from '../../shared/domain/people/actor';
import { visibleTo } from '../../shared/domain/people/visible-to';
import type { Aggregate } from '../../shared/kernel/aggregate';
import type { Viewed } from '../../shared/kernel/names';
import type { RowSet } from '../../shared/kernel/row-set';
import type { FindPlace } from '../../shared/values/places/place';
import type { Database } from '../platform/database/database';
import type { RowStore } from './row-store';

/** Queries only find ids. What a user gets of them is decided by `publish`, as it is for the feeds. */
export interface Reader {
  em(): EntityManager;
  findPlace: FindPlace;
  /** The newest first, unless an order is given. */
  findIds<Row extends { id: string }>(
    entity: EntityName<Row>,
    where: FilterQuery<NoInfer<Row>>,
    window: Window,
    orderBy?: FindOptions<NoInfer<Row>>['orderBy'],
  ): Promise<Found>;
  /** Whole rows, for the server's own use. */
  rows(aggregates: Aggregate[]): Promise<RowSet>;
  see(userId: string, aggregates: Aggregate[]): Promise<Viewed[]>;
}

export interface Window {
  limit: number;
  offset: number;
}

export interface Found {
  ids: string[];
  more: boolean;
}

export function createReader(database: Database, store: RowStore, findPlace: FindPlace): Reader {
  return {
    em: () => database.em(),
    findPlace,
    findIds: (entity, where, window, orderBy = { createdAt: 'desc', id: 'asc' } as never) =>
      findPage(
        window,
        (page) =>
          database.em().find(entity, where, { ...page, fields: ['id'] as never[], orderBy }) as Promise<
            { id: string }[]
          >,
      ),
    rows: (aggregates) => store.read(database.pool, aggregates),
    see: async (userId, aggregates) =>
      visibleTo(
        userId,
        await store.read(database.pool, [...aggregates, personAggregate(userId)]),
        aggregates,
      ),
  };
}

/** Reads one row more than the window, to learn whether there is a next one. */
export async function findPage(
  window: Window,
  find: (window: Window) => Promise<{ id: string }[]>,
): Promise<Found> {
  const rows = await find({ offset: window.offset, limit: window.limit + 1 });
  return { ids: rows.slice(0, window.limit).map(({ id }) => id), more: rows.length > window.limit };
}

export const aggregatesOf = (kind: Aggregate['kind'], ids: string[]): Aggregate[] =>
  [...new Set(ids)].map((id) => ({ kind, id }));
