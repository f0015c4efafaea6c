import { pick } from './fields';
import type { Collection, Collections, TableName, Tables, Viewed, Views } from './names';
import { defaultsOf, type Fields } from './row';
import { RowSet, type Grouping, type Publication } from './row-set';

/** A sentence in place of a rule says why there is nothing to do. */
type OrWhyNot<Rule> = Rule | `${string}.`;

export interface Exporting {
  userId: string;
  /** Where the server is reached, for links. */
  origin: string;
  /** All that the user sees of the aggregates that concern them. */
  seen: Viewed[];
}

type Export<Item> = OrWhyNot<(items: Item[], exporting: Exporting) => Record<string, unknown>>;

interface TableOptions<Name extends TableName, Row = Tables[Name]> {
  aggregate: Collections[Name]['aggregate'];
  by: keyof Row & string;
  /** The fields by which a person's aggregates are found, for their export and their erasure. */
  people: (keyof Row & string)[];
  /** Those people's profiles are read with the aggregate, which is published again when they change. */
  readsProfiles?: true;
  /** What is left of a row when someone whom its aggregate concerns deletes their account. Null deletes it. */
  erase: OrWhyNot<(row: Row, personId: string, rows: RowSet) => Row | null>;
}

interface ViewOptions<Row, View> {
  /** The feeds that hold it. */
  audience: (row: Row, rows: RowSet) => string[];
  /** On devices. A list is one index of several fields. */
  indexes?: ((keyof View & string) | (keyof View & string)[])[];
  export: Export<View>;
}

export interface TableDefinition extends Grouping {
  people: string[];
  readsProfiles?: true;
  erase: OrWhyNot<(row: never, personId: string, rows: RowSet) => Tables[TableName] | null>;
  /** Set if it has no view, when it is given the rows themselves. */
  export?: Export<never>;
}

export interface ViewDefinition {
  /** The table whose rows it shows. */
  from: TableName;
  fields: string[];
  indexes: (string | string[])[];
  export: Export<never>;
  publish: (rows: RowSet, aggregateId: string) => Publication[];
  /** For a view that was stored before a field existed. */
  defaults: object;
}

/** A table that no device holds. */
export function defineTable<Name extends TableName>(
  name: Name,
  options: TableOptions<Name> & { export: Export<Tables[Name]> },
): { name: Name; table: TableDefinition } {
  return { name, table: options };
}

function viewDefinition<From extends TableName, View extends { id: string }>(
  collection: Collection,
  from: From,
  fields: Fields,
  { audience, indexes = [], ...options }: ViewOptions<Tables[From], View>,
  view: (row: Tables[From], rows: RowSet) => View,
  also?: (row: Tables[From]) => { to: string; view: View } | null,
): ViewDefinition {
  const publishTo = (feeds: string[], made: View) =>
    [...new Set(feeds)].map(
      (feed) => ({ feed, collection, id: made.id, view: made }) as unknown as Publication,
    );
  return {
    from,
    fields: Object.keys(fields),
    defaults: defaultsOf(fields),
    indexes,
    export: options.export,
    publish: (rows, aggregateId) =>
      rows.within(from, aggregateId).flatMap((row) => {
        const [feeds, other] = [audience(row, rows), also?.(row)];
        const published = feeds.length ? publishTo(feeds, view(row, rows)) : [];
        return other ? [...published, ...publishTo([other.to], other.view)] : published;
      }),
  };
}

type Added<Name extends TableName & Collection> = Omit<Views[Name], keyof Tables[Name]>;

/** A table, and the view of it that devices hold: its shown fields, with whatever `adds` gives. */
export function defineCollection<Name extends TableName & Collection>(
  name: Name,
  options: TableOptions<Name> &
    ViewOptions<Tables[Name], Views[Name]> & {
      fields: Record<keyof Tables[Name], Fields[string]>;
      adds?: (row: Tables[Name], rows: RowSet) => Added<Name>;
      /** Another view of the row, with an id of its own, for someone outside its audience. */
      also?: (row: Tables[Name]) => { to: string; view: Views[Name] } | null;
    } & (keyof Added<Name> extends never ? unknown : { adds: unknown }),
): { name: Name; table: TableDefinition; view: ViewDefinition } {
  const { export: _, adds, also, ...table } = options;
  const shown = Object.entries<Fields[string]>(options.fields).filter(([, field]) => field.shown);
  const names = shown.map(([field]) => field as keyof Tables[Name]);
  const view = (row: Tables[Name], rows: RowSet) =>
    ({ ...pick(row, names), ...adds?.(row, rows) }) as unknown as Views[Name];
  return { name, table, view: viewDefinition(name, name, Object.fromEntries(shown), options, view, also) };
}

/** A collection that is worked out from the rows of another table. */
export function defineView<Name extends Collection, From extends TableName>(
  name: Name,
  from: From,
  options: ViewOptions<Tables[From], Views[Name]> & {
    /** Those that it has gained since it was first released, with their defaults. */
    fields?: Fields;
    view: (row: Tables[From], rows: RowSet) => Views[Name];
  },
): { name: Name; view: ViewDefinition } {
  return { name, view: viewDefinition(name, from, options.fields ?? {}, options, options.view) };
}
