import {
  cmp,
  Dexie,
  type DBCore,
  type DBCoreAddRequest,
  type DBCoreKeyRange,
  type DBCoreMutateRequest,
  type DBCoreMutateResponse,
  type DBCorePutRequest,
  type DBCoreQueryRequest,
  type DBCoreTable,
  type DBCoreTransaction,
  type IndexableType,
  type Middleware,
} from 'dexie';
import { idsOf } from '../../shared/kernel/fields';
import type { Views } from '../../shared/kernel/names';
import { isUserFeed } from '../../shared/protocol/feeds';
import { openBundles, type Bundles, type Remembered, type Row } from './bundles';

/** The collections that come down by the thousand, with the index by which their bundles are ordered. */
const ORDERS = {
  tasks: {
    index: '[view.status+view.createdAt]',
    placeOf: ({ view }: Row) => [(view as Views['tasks']).status, (view as Views['tasks']).createdAt],
  },
  bidCounts: { index: 'id', placeOf: ({ id }: Row) => id },
};

/** `placeOf` gives a row's key in the index, several times faster than Dexie's reading of a key path. */
interface Order {
  index: string;
  placeOf: (row: Row) => IndexableType;
}

const BUNDLED = Object.keys(ORDERS) as (keyof typeof ORDERS)[];

/** A stranger's row, as one public feed gave it. No other index is asked for such a row, apart from `files`. */
function belongsInBundle({ copies, cached, waiting, own }: Row): boolean {
  const [feed, other] = Object.keys(copies);
  return feed !== undefined && !isUserFeed(feed) && !other && !cached && !own && waiting === undefined;
}

/** With more ids than this, listing a table's keys is quicker than asking for each. */
const FEW = 50;

const EVERY_KEY = { type: 3, lower: undefined, upper: undefined } as DBCoreKeyRange;

const isWithin = (key: unknown, { lower, lowerOpen, upper, upperOpen }: DBCoreKeyRange) =>
  (lower === undefined || cmp(key, lower) >= (lowerOpen ? 1 : 0)) &&
  (upper === undefined || cmp(upper, key) >= (upperOpen ? 1 : 0));

function bundledTable(
  loose: DBCoreTable,
  store: DBCoreTable,
  { index: order, placeOf }: Order,
  remembered: Remembered,
): DBCoreTable {
  const { primaryKey } = loose.schema;
  const open = new WeakMap<DBCoreTransaction, { bundles: Bundles; writing?: Promise<unknown> }>();

  /** Each call waits for the transaction's earlier writes, as it would in IndexedDB. */
  function inTurn<T>(trans: DBCoreTransaction, work: (bundles: Bundles) => Promise<T>, writes = false) {
    const state = open.get(trans) ?? {
      bundles: openBundles({ collection: loose.name, store, placeOf, remembered }, trans),
    };
    open.set(trans, state);
    const done = state.writing ? state.writing.then(() => work(state.bundles)) : work(state.bundles);
    if (writes) state.writing = done;
    // Dexie's own kind, so that a live query keeps track of what is read next.
    return Dexie.Promise.resolve(done);
  }

  async function looseAmong(trans: DBCoreTransaction, ids: string[]): Promise<Map<string, Row>> {
    const query = { index: primaryKey, range: EVERY_KEY };
    const held = ids.length > FEW && new Set((await loose.query({ trans, query })).result);
    const keys = held ? ids.filter((id) => held.has(id)) : ids;
    const rows = keys.length ? ((await loose.getMany({ trans, keys })) as (Row | undefined)[]) : [];
    return new Map(rows.flatMap((row) => (row ? [[row.id, row]] : [])));
  }

  async function getMany(trans: DBCoreTransaction, bundles: Bundles, ids: string[]) {
    const [apart, bundled] = await Promise.all([looseAmong(trans, ids), bundles.find(ids)]);
    return ids.map((id) => apart.get(id) ?? bundled.get(id));
  }

  async function save({ trans, type, values }: DBCoreAddRequest | DBCorePutRequest, bundles: Bundles) {
    const rows = values as Row[];
    const [apart, bundled] = await Promise.all([
      looseAmong(trans, idsOf(rows.filter(belongsInBundle))),
      bundles.find(idsOf(rows)),
    ]);
    const isTaken = ({ id }: Row) => type === 'add' && (apart.has(id) || bundled.has(id));
    const free = rows.filter((row) => !isTaken(row));
    const [bundling, others] = [free.filter(belongsInBundle), free.filter((row) => !belongsInBundle(row))];
    const [written] = await Promise.all([
      loose.mutate({ trans, type, values: others }),
      loose.mutate({ trans, type: 'delete', keys: type === 'put' ? [...apart.keys()] : [] }),
      bundles.replace(
        idsOf(free).filter((id) => bundled.has(id)),
        bundling,
      ),
    ]);
    const failures: Record<number, Error> = {};
    rows.forEach((row, at) => {
      const failure = isTaken(row)
        ? new DOMException('The key is taken.', 'ConstraintError')
        : written.numFailures && written.failures[others.indexOf(row)];
      if (failure) failures[at] = failure;
    });
    return {
      failures,
      numFailures: Object.keys(failures).length,
      results: idsOf(rows),
      lastResult: rows.at(-1)?.id,
    };
  }

  async function mutate(request: DBCoreMutateRequest, bundles: Bundles): Promise<DBCoreMutateResponse> {
    if (request.type === 'add' || request.type === 'put') return save(request, bundles);
    const ids = request.type === 'delete' ? (request.keys as string[]) : 'all';
    return (await Promise.all([loose.mutate(request), bundles.replace(ids, [])]))[0];
  }

  async function query(request: DBCoreQueryRequest, bundles: Bundles) {
    const {
      limit = Infinity,
      direction,
      values,
      query: { index, range },
    } = request;
    const keyOf = index.isPrimaryKey ? ({ id }: Row) => id : placeOf;
    const passes = (row: Row) => isWithin(keyOf(row), range);
    const sign = direction === 'prev' ? -1 : 1;
    const apart = (await loose.query({ ...request, values: true })).result as Row[];
    const all =
      limit < Infinity && sign < 0 && !index.isPrimaryKey
        ? await bundles.last(limit, passes, apart)
        : apart.concat((await bundles.all()).filter(passes));
    const rows = limit < Infinity ? all.sort((a, b) => sign * cmp(keyOf(a), keyOf(b))).slice(0, limit) : all;
    return { result: values ? rows : idsOf(rows) };
  }

  const seesBundles = ({ query: { index } }: Pick<DBCoreQueryRequest, 'query'>) =>
    Boolean(index.isPrimaryKey) || index.name === order;

  return {
    ...loose,
    get: ({ trans, key }) =>
      inTurn(trans, async (bundles) => (await getMany(trans, bundles, [key as string]))[0]),
    getMany: ({ trans, keys }) => inTurn(trans, (bundles) => getMany(trans, bundles, keys as string[])),
    mutate: (request) => inTurn(request.trans, (bundles) => mutate(request, bundles), true),
    query: (request) =>
      seesBundles(request)
        ? inTurn(request.trans, (bundles) => query(request, bundles))
        : afterWrites(request.trans, () => loose.query(request)),
    count: (request) =>
      seesBundles(request)
        ? inTurn(request.trans, async (bundles) => (await query(request, bundles)).result.length)
        : afterWrites(request.trans, () => loose.count(request)),
    openCursor(request) {
      if (seesBundles(request)) throw new Error(`A cursor would miss the bundled rows of ${loose.name}.`);
      return afterWrites(request.trans, () => loose.openCursor(request));
    },
  };

  function afterWrites<T>(trans: DBCoreTransaction, read: () => Promise<T>): Promise<T> {
    const writing = open.get(trans)?.writing;
    return writing ? Dexie.Promise.resolve(writing).then(read) : read();
  }
}

/**
 * Stores public rows in bundles, below Dexie's live queries, so that their tables read and write like any other. Two
 * things differ: a query with no limit gives its rows in no order, and there is no cursor over bundled rows.
 */
export function bundleTables(): Middleware<DBCore> {
  const remembered = new Map<string, Remembered>(BUNDLED.map((name) => [name, { parsed: new Map() }]));
  return {
    stack: 'dbcore',
    level: -2,
    create: (core) => ({
      ...core,
      transaction: (stores, ...rest) =>
        core.transaction(
          stores.some((name) => remembered.has(name)) ? [...stores, 'bundles'] : stores,
          ...rest,
        ),
      table(name) {
        const [loose, held] = [core.table(name), remembered.get(name)];
        const order = ORDERS[name as keyof typeof ORDERS];
        return held && core.schema.tables.some((table) => table.name === 'bundles')
          ? bundledTable(loose, core.table('bundles'), order, held)
          : loose;
      },
    }),
  };
}
