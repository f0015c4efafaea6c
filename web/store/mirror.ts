import { Dexie, type IntervalTree, type ObservabilitySet } from 'dexie';
import type { Collection, Views } from '../../shared/model/collections';
import type { Replica } from './replica';
import type { Stored } from './stored';

export type Row<Name extends Collection> = Stored<Views[Name]>;

export interface Mirror<Name extends Collection> {
  collection: Name;
  /** Reads at least the rows that it keeps. */
  readAll: (replica: Replica) => Promise<Row<Name>[]>;
  keeps: (row: Row<Name>) => boolean;
}

/** Dexie names each row of a small write. For a large one it gives a range, and this gives null. */
function idsIn(tree: IntervalTree | null | undefined): string[] | null {
  if (!tree || !('from' in tree)) return [];
  const [left, right] = [idsIn(tree.l), idsIn(tree.r)];
  const id = tree.from;
  return left && right && typeof id === 'string' && id === tree.to ? [...left, id, ...right] : null;
}

/** Calls back with the rows now and after each change, whichever tab made it. Returns how to stop. */
export function watchMirror<Name extends Collection>(
  replica: Replica,
  { collection, readAll, keeps }: Mirror<Name>,
  onRows: (rows: Row<Name>[]) => void,
  onError: (error: unknown) => void,
): () => void {
  const held = new Map<string, Row<Name>>();
  let stale: Set<string> | 'all' = 'all';
  let state: 'idle' | 'reading' | 'stopped' = 'idle';

  async function refresh(ids: string[] | null) {
    const started = performance.now();
    const rows = await replica.surely<(Row<Name> | undefined)[]>(() =>
      ids ? replica.rows(collection).bulkGet(ids) : readAll(replica),
    );
    if (!ids) held.clear();
    for (const id of ids ?? []) held.delete(id);
    for (const row of rows) if (row && keeps(row)) held.set(row.id, row);
    if (state === 'stopped') return;
    onRows([...held.values()]);
    // A read holds up writes, so during a download it leaves them most of the time.
    if (!ids) await new Promise((resolve) => setTimeout(resolve, 2 * (performance.now() - started)));
  }

  function next() {
    if (state !== 'idle' || (stale !== 'all' && !stale.size)) return;
    const ids = stale === 'all' ? null : [...stale];
    stale = new Set();
    state = 'reading';
    refresh(ids)
      .catch((error: unknown) => {
        stale = 'all';
        // Signed out, or frozen. A page that comes back reads everything again.
        if (!/^(DatabaseClosed|Abort)Error$/.test((error as Error).name)) onError(error);
        return 'failed';
      })
      .then((outcome) => {
        if (state === 'reading') state = 'idle';
        if (outcome !== 'failed') next();
      }, onError);
  }

  function onChange(parts: ObservabilitySet) {
    const ids = parts.all ? null : idsIn(parts[`idb://${replica.name}/${collection}/`]);
    if (!ids) stale = 'all';
    else if (stale !== 'all') for (const id of ids) stale.add(id);
    Dexie.ignoreTransaction(next);
  }

  Dexie.on('storagemutated', onChange);
  next();
  return () => {
    state = 'stopped';
    Dexie.on.storagemutated.unsubscribe(onChange);
  };
}
