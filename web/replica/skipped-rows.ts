import type { FeedRow } from '../../shared/protocol/protocol';
import { COLLECTIONS } from '../../shared/registry/stored-shape';

/** The hashes, by collection and id, of a feed's rows that the build which got them had no table for. */
export type Skipped = Record<string, Record<string, number>>;

export const isKnown = (collection: string) => (COLLECTIONS as string[]).includes(collection);

/** A newer server's collections count towards the checksum all the same. `change` is what to XOR it with. */
export function skipUnknown(
  before: Skipped | undefined,
  rows: FeedRow[],
): { skipped?: Skipped; change: number } {
  const unknown = rows.filter(({ collection }) => !isKnown(collection));
  if (!unknown.length) return { skipped: before, change: 0 };
  const skipped = { ...before };
  let change = 0;
  for (const { collection, id, hash } of unknown) {
    const hashes = (skipped[collection] ??= {});
    change ^= (hashes[id] ?? 0) ^ hash;
    hashes[id] = hash;
  }
  return { skipped, change };
}

/** Whether an older build skipped rows that this one can hold. */
export const skippedKnownRows = (skipped: Skipped = {}) => Object.keys(skipped).some(isKnown);
