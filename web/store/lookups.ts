import type { Viewed } from '../../shared/model/collections';
import type { LookupQuery } from '../../shared/sync/lookup';
import { rebase } from './rebase';
import type { Lookup, Replica } from './replica';
import { reviseRows } from './save-rows';

const MAX_LOOKUPS = 100;

async function forget(replica: Replica, { key, rows }: Lookup): Promise<void> {
  await replica.lookups.delete(key);
  await reviseRows(replica, rows, ({ id, copies, cached }) => {
    const lookups = cached?.lookups.filter((other) => other !== key) ?? [];
    return { id, copies, ...(cached && lookups.length ? { cached: { view: cached.view, lookups } } : {}) };
  });
}

/** The oldest go first. The history of a pinned thread stays, and comes on top of the limit. */
async function makeRoomForOne(within: Replica): Promise<void> {
  if ((await within.lookups.count()) < MAX_LOOKUPS) return;
  const threads = (await within.filePins.toArray()).flatMap(({ conversationId }) => conversationId ?? []);
  const evictable = (await within.lookups.orderBy('at').primaryKeys()).filter(
    (key) => !threads.some((id) => key.includes(`"conversationId":"${id}"`)),
  );
  for (const oldest of await within.lookups.bulkGet(evictable.slice(0, 1 - MAX_LOOKUPS)))
    if (oldest) await forget(within, oldest);
}

/** Replaces the last answer to a lookup. What the user may no longer see is not in the new one, and so goes. */
export function storeLookup(
  replica: Replica,
  key: string,
  answer: { rows: Viewed[]; more: boolean },
): Promise<void> {
  return replica.write((within) =>
    rebase(within, async () => {
      const before = await within.lookups.get(key);
      if (before) await forget(within, before);
      await makeRoomForOne(within);
      await reviseRows(within, answer.rows, (row, { view }) => ({
        ...row,
        cached: { view, lookups: [...(row.cached?.lookups ?? []), key] },
      }));
      const rows = answer.rows.map(({ collection, id }) => ({ collection, id }));
      await within.lookups.put({ key, rows, more: answer.more, at: Date.now() });
    }),
  );
}

/** Part of applying a page: the reviews that were looked up for a profile leave the device with its card. */
export async function forgetReviewsOf(replica: Replica, personIds: string[]): Promise<void> {
  if (!personIds.length) return;
  for (const lookup of await replica.lookups.toArray()) {
    const query = JSON.parse(lookup.key) as LookupQuery;
    if (query.kind === 'reviews' && personIds.includes(query.id)) await forget(replica, lookup);
  }
}

/** What was last asked before this time, the oldest first. */
export async function lookupsBefore(replica: Replica, time: number): Promise<LookupQuery[]> {
  const keys = await replica.lookups.where('at').below(time).primaryKeys();
  return keys.map((key) => JSON.parse(key) as LookupQuery);
}
