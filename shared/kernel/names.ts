/**
 * The registry adds a line for each collection, so the kernel knows every type and imports no subject. One with
 * a `row` is a table, and one with a `view` is held by devices.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Collections {}

type Having<Part extends string> = {
  [
    Name in keyof Collections as Collections[Name] extends Record<Part, unknown> ? Name : never
  ]: Collections[Name] extends Record<Part, infer Type> ? Type : never;
};

/** The rows that mutations read and write. */
export type Tables = Having<'row'>;

export type TableName = keyof Tables;

export type TableRows = { [Name in TableName]?: Tables[Name][] };

/** A table's view extends its row, which is what lets a device run `decide` on its replica. */
export type Views = Having<'view'>;

export type Collection = keyof Views;

export type AggregateKind = Having<'aggregate'>[TableName];

export type Viewed = {
  [Name in Collection]: { collection: Name; id: string; view: Views[Name] };
}[Collection];

export function viewsOf<Name extends Collection>(rows: Viewed[], collection: Name): Views[Name][] {
  return rows.filter((row) => row.collection === collection).map(({ view }) => view as Views[Name]);
}

export function eachRow(rows: TableRows): { table: TableName; row: Tables[TableName] }[] {
  return Object.entries(rows).flatMap(([table, some]) =>
    some.map((row) => ({ table: table as TableName, row })),
  );
}
