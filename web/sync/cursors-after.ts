import type { Cursor, SyncAnswer } from '../../shared/protocol/protocol';

/** Where the cursors will stand once an answer is stored. */
export function cursorsAfter(cursors: Cursor[], { pages }: SyncAnswer): Cursor[] {
  const moved = pages.map(({ feed, to, checksum }) => ({ feed, version: to, checksum: checksum ?? 0 }));
  return [...moved, ...cursors.filter(({ feed }) => !moved.some((cursor) => cursor.feed === feed))];
}
