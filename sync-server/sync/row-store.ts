import type { EntityMetadata } from '@mikro-orm/core';
import { idsOfKind, type Aggregate } from '../../shared/kernel/aggregate';
import type { Effects } from '../../shared/kernel/effects';
import { fieldNames } from '../../shared/kernel/fields';
import type { Model } from '../../shared/kernel/model';
import type { AggregateKind, TableName, TableRows } from '../../shared/kernel/names';
import { RowSet } from '../../shared/kernel/row-set';
import type { Database } from '../platform/database/database';
import type { TableEntity } from '../platform/database/define-entity';
import { prepared, type Queryable } from '../platform/database/transaction';

export interface RowWrites {
  /** One whose id is taken fails, so that no id made on a device can overwrite another's row. */
  added: TableRows;
  changed: TableRows;
  deleted: NonNullable<Effects['deletions']>;
}

function describe(meta: EntityMetadata) {
  const columns = meta.props.map((property) => {
    const [column, field] = [`"${property.fieldNames.join()}"`, `"${property.name}"`];
    const type = property.columnTypes.join();
    const isInstant = type === 'timestamptz';
    return {
      property: property.name,
      column,
      selected: property.lazy
        ? ''
        : `${isInstant ? `(extract(epoch from ${column}) * 1000)::bigint` : column} as ${field}`,
      declared: `${field} ${isInstant ? 'bigint' : type}`,
      value: isInstant ? `to_timestamp(r.${field} / 1000.0)` : `r.${field}`,
    };
  });
  const list = (part: keyof (typeof columns)[number]) =>
    columns
      .map((column) => column[part])
      .filter(Boolean)
      .join(', ');
  const table = `"${meta.tableName}"`;
  const columnOf = (field: string) => columns.find(({ property }) => property === field)?.column ?? '';
  const given = (parameter: number) => `jsonb_to_recordset($${parameter}) as r(${list('declared')})`;
  return {
    table,
    columnOf,
    select: (by: string, ids: string) =>
      `select ${list('selected')} from ${table} where ${columnOf(by)} = any(${ids})`,
    update: (parameter: number) =>
      `update ${table} t set (${list('column')}) = (${list('value')})
       from ${given(parameter)} where t.id = r.id and t.id = any($${parameter + 1}) returning 1`,
    insert: (parameter: number) =>
      `insert into ${table} (${list('column')}) select ${list('value')} from ${given(parameter)}`,
  };
}

/**
 * Each combination of tables is a statement that every connection has to plan and keep, and a mixed push seldom repeats
 * one. So past a few, the statement for all of them is used.
 */
const fewOrAll = <Name>(some: Name[], all: Name[], few: number) => (some.length > few ? all : some);

export function createRowStore({ orm, entities }: Database, model: Model) {
  const { tables } = model;
  const entityOf = Object.fromEntries(
    entities.flatMap((one) => ('table' in one ? [one.table].flat().map((name) => [name, one]) : [])),
  ) as Record<TableName, TableEntity>;
  const sqlFor = (name: TableName) => describe(orm.getMetadata().get(entityOf[name].meta.className));
  const toStored = (name: TableName, row: object) => ({ ...row, ...entityOf[name].derive?.(row as never) });
  const tableNames = fieldNames(tables);
  const allKinds = [...new Set(tableNames.map((name) => tables[name].aggregate))];
  const statements = new Map<string, ReturnType<typeof prepared>>();
  const statement = (key: string, text: () => string) => {
    const found = statements.get(key) ?? prepared(text());
    statements.set(key, found);
    return found;
  };

  function readText(kinds: string[]): string {
    const idsFor = (name: TableName) => `$${kinds.indexOf(tables[name].aggregate) + 1}::text[]`;
    const names = tableNames.filter((name) => name !== 'profiles' && kinds.includes(tables[name].aggregate));
    const people = names.flatMap((name) =>
      (tables[name].readsProfiles ? tables[name].people : []).map(
        (field) => `array(select "${field}" from "${name}_")`,
      ),
    );
    const parts = [
      ...names.map((name) => `"${name}_" as (${sqlFor(name).select(tables[name].by, idsFor(name))})`),
      `profiles_ as (${sqlFor('profiles').select('id', [idsFor('profiles'), ...people].join(' || '))})`,
    ];
    const lists = [...names, 'profiles'].map(
      (name) => `(select coalesce(json_agg(r), '[]') from "${name}_" r) as "${name}"`,
    );
    return `with ${parts.join(', ')} select ${lists.join(', ')}`;
  }

  function writeText(names: TableName[]): string {
    const parts = names.map((name, index) => {
      const sql = sqlFor(name);
      const [first, count] = [index * 4, (part: string) => `(select count(*) from ${part}_${index})`];
      // Additions run last: a withdrawn bid must leave the unique index before its successor enters.
      return `changed_${index} as (${sql.update(first + 1)}),
              deleted_${index} as (delete from ${sql.table} where id = any($${first + 3}) returning 1),
              added_${index} as (${sql.insert(first + 4)} where ${count('changed')} + ${count('deleted')} >= 0)`;
    });
    return `with ${parts.join(', ')} select`;
  }

  const selectAggregates = (name: TableName) => {
    const { table, columnOf } = sqlFor(name);
    const { aggregate, by } = tables[name];
    return { columnOf, select: `select '${aggregate}' as kind, ${columnOf(by)} as id from ${table}` };
  };

  return {
    model,
    /** The aggregates whose rows name a person. With `readsProfiles`, only those that read their profile. */
    async concerning(db: Queryable, personId: string, only?: 'readsProfiles') {
      const parts = tableNames
        .filter((name) => !only || tables[name][only])
        .flatMap((name) => {
          const { select, columnOf } = selectAggregates(name);
          return tables[name].people.map((field) => `${select} where ${columnOf(field)} = $1`);
        });
      return (await db.query<Aggregate>(`${parts.join(' union ')} order by kind, id`, [personId])).rows;
    },
    /** Aggregates of one kind, in the order of their ids. With no limit, all of them. */
    async list(db: Queryable, kind: AggregateKind, afterId = '', limit?: number) {
      const own = tableNames.filter((name) => tables[name].aggregate === kind);
      const roots = own.filter((name) => tables[name].by === 'id');
      const parts = (roots.length ? roots : own).map((name) => {
        const { select, columnOf } = selectAggregates(name);
        const by = columnOf(tables[name].by);
        return `(${select} where ${by} > $1 group by ${by} order by ${by} limit $2)`;
      });
      return (
        await db.query<Aggregate>(`select * from (${parts.join(' union ')}) found order by id limit $2`, [
          afterId,
          limit,
        ])
      ).rows;
    },
    /** The aggregates' rows, and the profiles of the people whom they name. */
    async read(db: Queryable, aggregates: Aggregate[]) {
      const isAsked = (kind: AggregateKind) =>
        kind === 'person' || aggregates.some((one) => one.kind === kind);
      const kinds = fewOrAll(allKinds.filter(isAsked), allKinds, 5);
      const read = statement(`read ${kinds.join()}`, () => readText(kinds));
      const [rows] = await read<TableRows>(db, ...kinds.map((kind) => idsOfKind(aggregates, kind)));
      return new RowSet(model, rows);
    },

    async write(db: Queryable, { added, changed, deleted }: RowWrites) {
      const touched = tableNames.filter((name) => added[name] ?? changed[name] ?? deleted[name]);
      const names = fewOrAll(touched, tableNames, 6);
      if (!names.length) return;
      const values = names.flatMap((name) => [
        JSON.stringify((changed[name] ?? []).map((row) => toStored(name, row))),
        (changed[name] ?? []).map((row) => row.id),
        deleted[name] ?? [],
        JSON.stringify((added[name] ?? []).map((row) => toStored(name, row))),
      ]);
      await statement(`write ${names.join()}`, () => writeText(names))(db, ...values);
    },
  };
}

/** Reads and writes whole aggregates in one statement each, built from the entities' metadata. */
export type RowStore = ReturnType<typeof createRowStore>;
