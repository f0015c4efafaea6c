import type { Viewed } from '../../shared/model/collections';
import { rebase } from './previews';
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
      const excess = (await within.lookups.count()) + 1 - MAX_LOOKUPS;
      if (excess > 0) {
        for (const oldest of await within.lookups.orderBy('at').limit(excess).toArray())
          await forget(within, oldest);
      }
      await reviseRows(within, answer.rows, (row, { view }) => ({
        ...row,
        cached: { view, lookups: [...(row.cached?.lookups ?? []), key] },
      }));
      const rows = answer.rows.map(({ collection, id }) => ({ collection, id }));
      await within.lookups.put({ key, rows, more: answer.more, at: Date.now() });
    }),
  );
}
