import { Dexie } from 'dexie';
import type { Collection, Views } from '../../shared/kernel/names';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { noteViews, wouldChangePreviews } from './changed-aggregates';
import { indexedFields } from './indexed-fields';
import type { Replica } from './replica';
import { confirmed, type Sources, type Stored } from './stored';

export type AnyView = Views[Collection];

type Revise<Item> = (row: Sources<AnyView>, item: Item) => Sources<AnyView>;

const blank = (id: string): Sources<AnyView> => ({ id, copies: {} });

function toStore({ owner }: Replica, collection: Collection, row: Sources<AnyView>): Stored<AnyView> | null {
  const stored = confirmed(row);
  return stored && { ...stored, ...indexedFields(owner.userId, collection, stored.view) };
}

/** Stores rows as the server last showed them, and deletes those that nothing holds. */
export async function saveConfirmed(
  replica: Replica,
  collection: Collection,
  rows: Sources<AnyView>[],
): Promise<void> {
  const results = rows.map((row) => ({ id: row.id, stored: toStore(replica, collection, row) }));
  const kept = results.flatMap(({ stored }) => stored ?? []);
  const gone = results.filter(({ stored }) => !stored).map(({ id }) => id);
  if (kept.length) await replica.rows(collection).bulkPut(kept);
  if (gone.length) await replica.rows(collection).bulkDelete(gone);
}

/** Adds rows without reading first. Returns the ids that were taken, whose rows stay as they are. */
export async function addUnlessHeld(
  replica: Replica,
  collection: Collection,
  rows: Stored<AnyView>[],
): Promise<Set<string>> {
  try {
    await replica.rows(collection).bulkAdd(rows);
    return new Set();
  } catch (error) {
    if (!(error instanceof Dexie.BulkError) || error.failures.some(({ name }) => name !== 'ConstraintError'))
      throw error;
    return new Set(rows.filter((_, index) => error.failuresByPos[index]).map(({ id }) => id));
  }
}

/** Stores the items that the device does not hold. Returns the others. */
async function addNew<Item extends { id: string }>(
  replica: Replica,
  collection: Collection,
  items: Item[],
  revise: Revise<Item>,
): Promise<Item[]> {
  const tried = items.flatMap((item) => {
    const row = toStore(replica, collection, revise(blank(item.id), item));
    return row ? { item, row } : [];
  });
  const held = await addUnlessHeld(
    replica,
    collection,
    tried.map(({ row }) => row),
  );
  const added = new Map(tried.filter(({ row }) => !held.has(row.id)).map(({ item, row }) => [item, row]));
  noteViews(replica, collection, () => [...added.values()]);
  return items.filter((item) => !added.has(item));
}

/**
 * Changes some rows of each collection, with one read and one write for each. When they are `mostlyNew`, `revise`
 * is first given a blank row for every item, and again the real one for those that have one.
 */
export async function reviseRows<Item extends { collection: string; id: string }>(
  replica: Replica,
  items: Item[],
  revise: Revise<Item>,
  { mostlyNew = false } = {},
): Promise<void> {
  for (const collection of COLLECTIONS) {
    let own = items.filter((item) => item.collection === collection);
    if (own.length && mostlyNew) own = await addNew(replica, collection, own, revise);
    if (!own.length) continue;
    const before = await replica.rows(collection).bulkGet(own.map(({ id }) => id));
    const after = own.map((item, index) => revise(before[index] ?? blank(item.id), item));
    noteViews(replica, collection, () =>
      after.flatMap((row, index) => {
        const [was, is] = [before[index], confirmed(row)];
        return wouldChangePreviews(was, is) ? (was ?? is ?? []) : [];
      }),
    );
    await saveConfirmed(replica, collection, after);
  }
}
