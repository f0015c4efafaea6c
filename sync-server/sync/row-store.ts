import type { MetadataStorage } from '@mikro-orm/core';
import { idsOfKind, type Aggregate } from '../../shared/kernel/aggregate';
import { RowSet } from '../../shared/kernel/row-set';
import { TABLE_NAMES, TABLES, type TableName, type TableRows } from '../../shared/registry/tables';
import { TABLE_ENTITIES, toStored } from '../app/table-entities';
import { prepared, type Queryable } from '../platform/database/transaction';

/** Reads and writes whole aggregates in one statement each, built from the entities' metadata. */
export interface RowStore {
  /** The aggregates' rows, and the profiles of the people whom they name. */
  read(db: Queryable, aggregates: Aggregate[]): Promise<RowSet>;
  /** An added row whose id is taken fails, so that no id made on a device can overwrite another's row. */
  write(db: Queryable, added: TableRows, changed: TableRows): Promise<void>;
}

const KINDS = [...new Set(TABLE_NAMES.map((name) => TABLES[name].aggregate))];

function describe(metadata: MetadataStorage, name: TableName) {
  const meta = metadata.get(TABLE_ENTITIES[name].meta.className);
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
  const given = (parameter: number) => `jsonb_to_recordset($${parameter}) as r(${list('declared')})`;
  return {
    select: (ids: string) =>
      `select ${list('selected')} from ${table}
       where ${columns.find(({ property }) => property === TABLES[name].by)?.column ?? ''} = any(${ids})`,
    update: (parameter: number) =>
      `update ${table} t set (${list('column')}) = (${list('value')})
       from ${given(parameter)} where t.id = r.id and t.id = any($${parameter + 1}) returning 1`,
    insert: (parameter: number) =>
      `insert into ${table} (${list('column')}) select ${list('value')} from ${given(parameter)}`,
  };
}

export function createRowStore(metadata: MetadataStorage): RowStore {
  const statements = new Map<string, ReturnType<typeof prepared>>();
  const statement = (key: string, text: () => string) => {
    const found = statements.get(key) ?? prepared(text());
    statements.set(key, found);
    return found;
  };

  function readText(kinds: string[]): string {
    const idsFor = (name: TableName) => `$${kinds.indexOf(TABLES[name].aggregate) + 1}::text[]`;
    const names = TABLE_NAMES.filter((name) => name !== 'profiles' && kinds.includes(TABLES[name].aggregate));
    const people = names.flatMap((name) =>
      TABLES[name].people.map((field) => `array(select "${field}" from "${name}_")`),
    );
    const parts = [
      ...names.map((name) => `"${name}_" as (${describe(metadata, name).select(idsFor(name))})`),
      `profiles_ as (${describe(metadata, 'profiles').select([idsFor('profiles'), ...people].join(' || '))})`,
    ];
    const lists = [...names, 'profiles'].map(
      (name) => `(select coalesce(json_agg(r), '[]') from "${name}_" r) as "${name}"`,
    );
    return `with ${parts.join(', ')} select ${lists.join(', ')}`;
  }

  function writeText(names: TableName[]): string {
    const parts = names.map((name, index) => {
      const sql = describe(metadata, name);
      // Updates run first: a withdrawn bid must leave the unique index before its successor enters.
      return `changed_${index} as (${sql.update(index * 3 + 1)}),
              added_${index} as (${sql.insert(index * 3 + 3)} where (select count(*) from changed_${index}) >= 0)`;
    });
    return `with ${parts.join(', ')} select`;
  }

  return {
    async read(db, aggregates) {
      const kinds = KINDS.filter((kind) => kind === 'person' || aggregates.some((one) => one.kind === kind));
      const read = statement(`read ${kinds.join()}`, () => readText(kinds));
      const [rows] = await read<TableRows>(db, ...kinds.map((kind) => idsOfKind(aggregates, kind)));
      return new RowSet(rows ?? {});
    },

    async write(db, added, changed) {
      const names = TABLE_NAMES.filter((name) => added[name] ?? changed[name]);
      if (!names.length) return;
      const values = names.flatMap((name) => [
        JSON.stringify((changed[name] ?? []).map((row) => toStored(name, row))),
        (changed[name] ?? []).map((row) => row.id),
        JSON.stringify((added[name] ?? []).map((row) => toStored(name, row))),
      ]);
      await statement(`write ${names.join()}`, () => writeText(names))(db, ...values);
    },
  };
}
