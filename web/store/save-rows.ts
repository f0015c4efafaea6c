import type { Collection, Views } from '../../shared/model/collections';
import type { Replica } from './replica';
import { filesField } from './row-files';
import { COLLECTIONS } from './schema';
import { aggregateKeysOf } from './sources';
import { confirmed, type Sources } from './stored';

export type AnyView = Views[Collection];

const notes = new WeakMap<Replica, Set<string>>();

/** Collects the keys of the aggregates whose confirmed rows this write stores or deletes from now on. */
export function noteChanges(within: Replica): Set<string> {
  const changed = new Set<string>();
  notes.set(within, changed);
  return changed;
}

/** For rows that are about to be stored or deleted. A row never moves to another aggregate. */
export function noteViews(
  within: Replica,
  collection: Collection,
  rows: ({ view: AnyView } | undefined)[],
): void {
  const changed = notes.get(within);
  if (!changed) return;
  for (const row of rows)
    for (const key of row ? aggregateKeysOf(collection, row.view) : []) changed.add(key);
}

/** Stores rows as the server last showed them, and deletes those that nothing holds. */
export async function saveConfirmed(
  replica: Replica,
  collection: Collection,
  rows: Sources<AnyView>[],
): Promise<void> {
  const results = rows.map((row) => ({ id: row.id, stored: confirmed(row) }));
  const kept = results.flatMap(({ stored }) =>
    stored ? { ...stored, ...filesField(collection, stored.view) } : [],
  );
  const gone = results.filter(({ stored }) => !stored).map(({ id }) => id);
  noteViews(replica, collection, kept);
  if (kept.length) await replica.rows(collection).bulkPut(kept);
  if (gone.length) await replica.rows(collection).bulkDelete(gone);
}

/** Changes some rows of each collection, with one read and one write for each. */
export async function reviseRows<Item extends { collection: string; id: string }>(
  replica: Replica,
  items: Item[],
  revise: (row: Sources<AnyView>, item: Item) => Sources<AnyView>,
): Promise<void> {
  for (const collection of COLLECTIONS) {
    const own = items.filter((item) => item.collection === collection);
    if (!own.length) continue;
    const before = await replica.rows(collection).bulkGet(own.map(({ id }) => id));
    noteViews(replica, collection, before);
    const after = own.map((item, index) => revise(before[index] ?? { id: item.id, copies: {} }, item));
    await saveConfirmed(replica, collection, after);
  }
}
