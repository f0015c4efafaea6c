import { createHash } from 'node:crypto';
import type { Publication } from '../../shared/kernel/row-set';
import type { StoredFeedRow } from './entities';

export type StoredSummary = Pick<
  StoredFeedRow,
  'feed' | 'collection' | 'id' | 'aggregate' | 'revision' | 'digest' | 'hash'
>;

export interface FeedChange extends StoredSummary {
  view: object | null;
  /** What the change does to its feed's checksum and to its count of tasks. */
  checksumDelta: number;
  taskDelta: number;
}

/** PostgreSQL reorders the keys of stored JSON, which must not look like a change. */
export function sortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fingerprint({ collection, view }: { collection: string; view: object }): {
  digest: string;
  hash: number;
} {
  const bytes = createHash('sha256').update(collection).update(JSON.stringify(view, sortedKeys)).digest();
  return { digest: bytes.toString('base64', 0, 15), hash: bytes.readInt32BE(0) };
}

const keyOf = (row: { feed: string; collection: string; id: string }) =>
  `${row.feed} ${row.collection} ${row.id}`;

/** The rows to write so that an aggregate's stored feed rows equal what it now publishes. */
export function diffFeeds(
  aggregate: string,
  stored: StoredSummary[],
  published: Publication[],
): FeedChange[] {
  const revision = stored.reduce((latest, row) => Math.max(latest, row.revision), 0) + 1;
  const unmatched = new Map(stored.filter((row) => row.digest).map((row) => [keyOf(row), row]));
  const fingerprints = new Map<object, ReturnType<typeof fingerprint>>();
  const changes: FeedChange[] = [];

  for (const row of published) {
    const before = unmatched.get(keyOf(row));
    unmatched.delete(keyOf(row));
    const after = fingerprints.get(row.view) ?? fingerprint(row);
    fingerprints.set(row.view, after);
    if (before?.digest === after.digest) continue;
    const taskDelta = !before && row.collection === 'tasks' ? 1 : 0;
    changes.push({
      ...row,
      ...after,
      aggregate,
      revision,
      checksumDelta: (before?.hash ?? 0) ^ after.hash,
      taskDelta,
    });
  }
  for (const row of unmatched.values()) {
    const taskDelta = row.collection === 'tasks' ? -1 : 0;
    changes.push({ ...row, revision, view: null, digest: null, hash: 0, checksumDelta: row.hash, taskDelta });
  }
  return changes;
}
