import type { Collection, Views } from '../../shared/kernel/names';
import { watchChangedIds } from './dexie-internals';
import type { Replica } from './replica';
import type { Stored } from './stored';

export type Row<Name extends Collection> = Stored<Views[Name]>;

export interface Mirror<Name extends Collection> {
  collection: Name;
  /** Reads at least the rows that it keeps. */
  readAll: (replica: Replica) => Promise<Row<Name>[]>;
  keeps: (row: Row<Name>) => boolean;
}

interface Watcher<Name extends Collection> {
  onRows: (rows: Row<Name>[]) => void;
  onError: (error: unknown) => void;
}

/** How long rows stay in memory with no watcher, so that going back to a screen reads only what has changed. */
export const LINGER_MS = 5 * 60_000;

/** Returns how to watch it. Calls `onEnd` when it has let go of its rows. */
function openMirror<Name extends Collection>(
  replica: Replica,
  { collection, readAll, keeps }: Mirror<Name>,
  onEnd: () => void,
) {
  const held = new Map<string, Row<Name>>();
  const watchers = new Set<Watcher<Name>>();
  let stale: Set<string> | 'all' = 'all';
  let state: 'idle' | 'reading' | 'resting' = 'idle';
  let lingering: ReturnType<typeof setTimeout> | undefined;
  const isFresh = () => stale !== 'all' && !stale.size;

  async function refresh(ids: string[] | null) {
    const started = performance.now();
    const found = await replica.retrying<(Row<Name> | undefined)[]>(() =>
      ids ? replica.rows(collection).bulkGet(ids) : readAll(replica),
    );
    if (!ids) held.clear();
    for (const id of ids ?? []) held.delete(id);
    for (const row of found) if (row && keeps(row)) held.set(row.id, row);
    state = 'resting';
    const rows = [...held.values()];
    for (const { onRows } of watchers) onRows(rows);
    // A read holds up writes, so during a download it leaves them most of the time.
    if (!ids) await new Promise((resolve) => setTimeout(resolve, 2 * (performance.now() - started)));
  }

  function next() {
    if (state !== 'idle' || isFresh() || !watchers.size) return;
    const ids = stale === 'all' ? null : [...stale];
    stale = new Set();
    state = 'reading';
    refresh(ids).then(
      () => {
        state = 'idle';
        next();
      },
      (error: unknown) => {
        state = 'idle';
        stale = 'all';
        // Signed out, or frozen. A page that comes back reads everything again.
        if (/^(DatabaseClosed|Abort)Error$/.test((error as Error).name)) return;
        for (const { onError } of watchers) onError(error);
      },
    );
  }

  const unwatch = watchChangedIds(replica, collection, (ids) => {
    if (!ids) stale = 'all';
    else if (stale !== 'all') for (const id of ids) stale.add(id);
    next();
  });

  function end() {
    unwatch();
    onEnd();
  }

  return (watcher: Watcher<Name>) => {
    clearTimeout(lingering);
    watchers.add(watcher);
    if (state !== 'reading' && isFresh()) watcher.onRows([...held.values()]);
    next();
    return () => {
      if (watchers.delete(watcher) && !watchers.size) lingering = setTimeout(end, LINGER_MS);
    };
  };
}

const opened = new WeakMap<Replica, Map<unknown, unknown>>();

/**
 * Calls back with the rows now and after each change, whichever tab made it. Returns how to stop. All who watch one
 * mirror share its rows.
 */
export function watchMirror<Name extends Collection>(
  replica: Replica,
  mirror: Mirror<Name>,
  watcher: Watcher<Name>,
): () => void {
  const mirrors = (opened.get(replica) ?? new Map()) as Map<
    Mirror<Name>,
    ReturnType<typeof openMirror<Name>>
  >;
  const watch = mirrors.get(mirror) ?? openMirror(replica, mirror, () => mirrors.delete(mirror));
  opened.set(replica, mirrors.set(mirror, watch));
  return watch(watcher);
}
