import type { Prepared } from '../../shared/kernel/mutation';
import { MUTATIONS } from '../../shared/registry/mutations';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { isRefused } from '../../shared/values/refusals/refusal';
import { watchChanges } from './changed-aggregates';
import { readHeld } from './held-rows';
import { decideOnDevice, show } from './previews';
import type { OutboxEntry, Replica } from './replica';
import { saveConfirmed } from './save-rows';
import { aggregateKeysOf } from './sources';

/** The entries that depend on these aggregates, with those that share an aggregate that any of them previews. */
function affectedBy(changed: Set<string>, entries: OutboxEntry[]): OutboxEntry[] {
  const users = new Map<string, Set<OutboxEntry>>();
  const keysOf = ({ aggregates, reads }: OutboxEntry) => [...aggregates, ...reads];
  for (const entry of entries)
    for (const key of keysOf(entry)) users.set(key, (users.get(key) ?? new Set<OutboxEntry>()).add(entry));

  const previewed = new Set(entries.flatMap(({ aggregates }) => aggregates));
  const affected = new Set<OutboxEntry>();
  const stale = new Set(changed);
  // A set's loop also visits what is added meanwhile.
  for (const key of stale) {
    for (const entry of users.get(key) ?? []) {
      affected.add(entry);
      for (const other of keysOf(entry)) if (previewed.has(other)) stale.add(other);
    }
  }
  return entries.filter((entry) => affected.has(entry));
}

async function undo(replica: Replica, entries: OutboxEntry[]): Promise<void> {
  const numbers = new Set(entries.map(({ n }) => n));
  await Promise.all(
    COLLECTIONS.map(async (collection) => {
      const span = replica
        .rows(collection)
        .where('waiting')
        .between(entries[0]?.n, entries.at(-1)?.n, true, true);
      const rows = (await span.toArray()).filter(({ waiting = 0 }) => numbers.has(waiting));
      await saveConfirmed(replica, collection, rows);
    }),
  );
}

function prepare({ owner }: Replica, { name, input }: OutboxEntry): Prepared | null {
  try {
    const mutation = MUTATIONS[name].prepare(input, owner.userId);
    return isRefused(mutation) ? null : mutation;
  } catch {
    return null;
  }
}

/** Shows the previews of waiting entries. One whose rule throws goes without. */
export async function replay(replica: Replica, entries: OutboxEntry[]): Promise<void> {
  const work = entries.flatMap((entry) => {
    const mutation = prepare(replica, entry);
    return mutation ? [{ ...entry, mutation }] : [];
  });
  if (!work.length) return;
  const mutations = work.map(({ mutation }) => mutation);
  const [meta, held] = await Promise.all([replica.readMeta(), readHeld(replica, mutations)]);
  const { previews, threw } = decideOnDevice(replica, meta, held.rows, work);
  const numbers = work.map(({ n }) => n);
  if (threw && work.length > 1) for (const entry of work) await replay(replica, [entry]);
  else await show(replica, held, previews, numbers);
}

/** Feeds and lookups need the copies that these rows hold. The replay takes them out of sight again. */
async function restoreDeleted(replica: Replica, changed: Set<string>): Promise<void> {
  const deleted = await replica.deletedRows.toArray();
  for (const { collection, row } of deleted) {
    await replica.rows(collection).put(row);
    for (const key of aggregateKeysOf(collection, row.view)) changed.add(key);
  }
  if (deleted.length) await replica.deletedRows.clear();
}

/** Runs a change to confirmed rows, then undoes the previews that it concerns and replays those that still wait. */
export async function rebase<T>(replica: Replica, change: (queued: OutboxEntry[]) => Promise<T>): Promise<T> {
  const queued = await replica.outbox.toArray();
  if (!queued.length) return change(queued);
  const changed = new Set<string>();
  watchChanges(replica, (collection, view) => {
    for (const key of aggregateKeysOf(collection, view)) changed.add(key);
  });
  await restoreDeleted(replica, changed);
  const result = await change(queued);

  const waiting = new Set(await replica.outbox.toCollection().primaryKeys());
  const settled = queued.filter(({ n }) => !waiting.has(n));
  for (const key of settled.flatMap(({ aggregates }) => aggregates)) changed.add(key);
  const affected = affectedBy(changed, queued);
  if (!affected.length) return result;
  await undo(replica, affected);
  await replay(
    replica,
    affected.filter(({ n }) => waiting.has(n)),
  );
  return result;
}
