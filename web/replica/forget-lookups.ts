import type { LookupQuery } from '../../shared/domain/search/lookup';
import type { Lookup, Replica } from './replica';
import { reviseRows } from './save-rows';

export async function forget(replica: Replica, { key, rows }: Lookup): Promise<void> {
  await replica.lookups.delete(key);
  await reviseRows(replica, rows, ({ id, copies, cached }) => {
    const lookups = cached?.lookups.filter((other) => other !== key) ?? [];
    return { id, copies, ...(cached && lookups.length ? { cached: { view: cached.view, lookups } } : {}) };
  });
}

/** Part of applying a page: the reviews that were looked up for a profile leave the device with its card. */
export async function forgetReviewsOf(replica: Replica, personIds: string[]): Promise<void> {
  if (!personIds.length) return;
  for (const lookup of await replica.lookups.toArray()) {
    const query = JSON.parse(lookup.key) as LookupQuery;
    if (query.kind === 'reviews' && personIds.includes(query.id)) await forget(replica, lookup);
  }
}
