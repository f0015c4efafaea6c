import { cmp, type DBCoreTable, type DBCoreTransaction, type IndexableType } from 'dexie';
import { nanoid } from 'nanoid';
import type { Stored } from './stored';

// IndexedDB charges by the record, so public rows are stored many to one. A bundle never changes: a write stores a new
// one under a new key, which is why a page may keep those that it has parsed.

export type Row = Stored<{ id: string }>;

/** Of ordinary tasks, about 50 kB. Chromium stores a value of over 64 kB as a file of its own. */
const ROWS_PER_BUNDLE = 50;

/** For up to this many, a search of each bundle's hashes for each id is quicker than a call for each hash. */
const FEW_IDS = 10;

/** What the directory says of one bundle. */
interface Entry {
  key: string;
  /** The hash of each row's id. */
  hashes: Int32Array;
  /** The highest place in the order that any of its rows has. */
  last: IndexableType;
}

type Encoded = [
  feed: string,
  revision: number,
  hash: number,
  epoch: number,
  view: Row['view'],
  files?: string[],
];

function hashOf(id: string): number {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 16777619);
  return hash;
}

const keysOf = (entries: Entry[]) => entries.map(({ key }) => key);

const encode = ({ copies, files }: Row) =>
  Object.entries(copies).flatMap(([feed, { revision, hash, epoch, view }]) =>
    files ? [feed, revision, hash, epoch, view, files] : [feed, revision, hash, epoch, view],
  );

const decode = ([feed, revision, hash, epoch, view, files]: Encoded): Row => ({
  id: view.id,
  view,
  copies: { [feed]: { view, revision, hash, epoch } },
  ...(files && { files }),
});

/** What a page remembers of one collection's bundles, between transactions. */
export interface Remembered {
  /** The bundles that it has read or written, by key. */
  parsed: Map<string, Row[]>;
  /** The directory, newest first. It stands for as long as the stored stamp is this one. */
  directory?: { stamp: string | undefined; entries: Entry[] };
}

export interface Bundled {
  collection: string;
  /** The table of all bundles. A collection's directory is the record under its name. */
  store: DBCoreTable;
  placeOf: (row: Row) => IndexableType;
  remembered: Remembered;
}

/** One collection's bundles, within one transaction. Start no call while a `replace` is under way. */
export function openBundles({ collection, store, placeOf, remembered }: Bundled, trans: DBCoreTransaction) {
  const { parsed } = remembered;
  const stampKey = `${collection} stamp`;

  function remember(stamp: string | undefined, entries: Entry[] = []) {
    const keys = new Set(keysOf(entries));
    for (const key of parsed.keys()) if (!keys.has(key)) parsed.delete(key);
    remembered.directory = { stamp, entries };
    return entries;
  }

  async function readDirectory(): Promise<Entry[]> {
    if (remembered.directory) {
      const stamp: unknown = await store.get({ trans, key: stampKey });
      if (remembered.directory.stamp === stamp) return remembered.directory.entries;
    }
    const read = await store.getMany({ trans, keys: [stampKey, collection] });
    return remember(...(read as [string | undefined, Entry[]?]));
  }

  let directory = readDirectory();
  // A call that is cut short may fail before it gets to wait for this.
  directory.catch(() => undefined);

  async function rowsIn(entries: Entry[]): Promise<Row[]> {
    const found = entries.map(({ key }) => parsed.get(key));
    const keys = keysOf(entries.filter((_, at) => !found[at]));
    const texts = keys.length ? ((await store.getMany({ trans, keys })) as string[]) : [];
    const read = texts.map((text) => (JSON.parse(text) as Encoded[]).map(decode));
    keys.forEach((key, at) => parsed.set(key, read[at] ?? []));
    return ([] as Row[]).concat(...found.map((rows) => rows ?? []), ...read);
  }

  async function mayHold(ids: string[]): Promise<Entry[]> {
    const few = ids.map(hashOf);
    const many = few.length > FEW_IDS && new Set(few);
    return (await directory).filter(({ hashes }) =>
      many ? hashes.some((hash) => many.has(hash)) : few.some((hash) => hashes.includes(hash)),
    );
  }

  return {
    all: async () => rowsIn(await directory),

    /** At least those that have these ids. */
    find: async (ids: string[]) => new Map((await rowsIn(await mayHold(ids))).map((row) => [row.id, row])),

    /** These rows, with at least the bundled ones that pass the test and are among the last `count` of both. */
    async last(count: number, passes: (row: Row) => boolean, others: Row[]): Promise<Row[]> {
      const rows = [...others];
      for (const entry of await directory) {
        if (rows.filter((row) => cmp(placeOf(row), entry.last) > 0).length >= count) break;
        rows.push(...(await rowsIn([entry])).filter(passes));
      }
      return rows;
    },

    /** Takes out the rows with these ids, or all of them, and puts in others. */
    async replace(ids: string[] | 'all', added: Row[]): Promise<void> {
      const before = await directory;
      const touched = new Set(ids === 'all' ? before : await mayHold(ids));
      // A new row tops up the newest bundle that has room.
      const roomy =
        added.length && !touched.size && before.find(({ hashes }) => hashes.length < ROWS_PER_BUNDLE);
      if (roomy) touched.add(roomy);
      if (!touched.size && !added.length) return;

      const gone = new Set(ids);
      const kept = ids === 'all' ? [] : (await rowsIn([...touched])).filter(({ id }) => !gone.has(id));
      const placed = [...kept, ...added].map((row) => ({ row, place: placeOf(row) }));
      placed.sort((a, b) => cmp(a.place, b.place));
      const made: Entry[] = [];
      const texts: string[] = [];
      for (let from = 0; from < placed.length; from += ROWS_PER_BUNDLE) {
        const part = placed.slice(from, from + ROWS_PER_BUNDLE);
        const [key, rows] = [nanoid(), part.map(({ row }) => row)];
        made.push({
          key,
          hashes: new Int32Array(rows.map(({ id }) => hashOf(id))),
          last: part.at(-1)?.place ?? 0,
        });
        texts.push(JSON.stringify(rows.map(encode)));
        parsed.set(key, rows);
      }

      const after = [...before.filter((entry) => !touched.has(entry)), ...made];
      after.sort((a, b) => cmp(b.last, a.last));
      const stamp = after.length ? nanoid() : undefined;
      directory = Promise.resolve(remember(stamp, after));
      const keys = [...keysOf(made), collection, stampKey];
      const results = await Promise.all([
        store.mutate({ trans, type: 'delete', keys: [...keysOf([...touched]), ...(stamp ? [] : keys)] }),
        ...(stamp ? [store.mutate({ trans, type: 'put', keys, values: [...texts, after, stamp] })] : []),
      ]);
      const [failure] = results.flatMap(({ failures }) => Object.values(failures));
      if (failure) throw failure;
    },
  };
}

export type Bundles = ReturnType<typeof openBundles>;
