import type { Aggregate } from './aggregate';
import type { Exporting, TableDefinition, ViewDefinition } from './collection';
import { together, type Effects } from './effects';
import { eachRow, viewsOf, type Collection, type Collections, type TableName, type TableRows } from './names';
import { RowSet, type Observer, type Schema } from './row-set';

/** Everything that the two sides' engines know of the product. */
export interface Model extends Schema {
  tables: Record<TableName, TableDefinition>;
  views: Record<Collection, ViewDefinition>;
  /** Only the server has any. */
  observers?: Observer[];
}

interface Definition {
  name: keyof Collections;
  table?: TableDefinition;
  view?: ViewDefinition;
}

type Unlisted<Listed extends Definition> = Exclude<keyof Collections, Listed['name']>;

/** It does not compile while a collection is left out. */
export function defineModel<Listed extends Definition>(
  definitions: Listed[] & ([Unlisted<Listed>] extends [never] ? unknown : { unlisted: Unlisted<Listed> }),
): Model {
  const named = <Part extends 'table' | 'view'>(part: Part) =>
    Object.fromEntries(definitions.flatMap((one) => (one[part] ? [[one.name, one[part]]] : [])));
  const { tables, views } = { tables: named('table'), views: named('view') } as unknown as Model;
  const publishers: Model['publishers'] = {};
  for (const { from, publish } of Object.values(views))
    (publishers[tables[from].aggregate] ??= []).push(publish);
  return { tables, views, publishers };
}

/** What every table of an aggregate asks for when someone whom it concerns deletes their account. */
export function eraseFrom({ tables }: Model, rows: RowSet, aggregate: Aggregate, personId: string): Effects {
  return together(
    ...eachRow(rows.of(aggregate)).flatMap(({ table, row }): Effects | [] => {
      const { erase } = tables[table];
      const left = typeof erase === 'string' ? row : erase(row as never, personId, rows);
      if (left === row) return [];
      return left ? { changes: { [table]: [left] } } : { changes: {}, deletions: { [table]: [row.id] } };
    }),
  );
}

/** Every collection's part of a user's export. `rows` are those of the tables that have no view. */
export function exportFrom(
  { tables, views }: Model,
  rows: TableRows,
  exporting: Exporting,
): Record<string, unknown> {
  const part = (rule: TableDefinition['export'], items: unknown[] = []) =>
    typeof rule === 'function' ? Object.entries(rule(items as never[], exporting)) : [];
  return Object.fromEntries([
    ...Object.entries(views).flatMap(([name, view]) =>
      part(view.export, viewsOf(exporting.seen, name as Collection)),
    ),
    ...Object.entries(tables).flatMap(([name, table]) => part(table.export, rows[name as TableName])),
  ]);
}
