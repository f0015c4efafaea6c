import type { FileSize } from '../../shared/domain/files/file';
import { MINUTE } from '../../shared/values/time/time';
import { bytesKey, dropCached, evict, type CachedFile } from '../replica/file-tables';
import { namedByRows } from '../replica/named-files';
import type { Replica } from '../replica/replica';
import { nothingFetched, type Fetched } from './fetch-file';

/** Pinned files and those that were attached here come on top. */
export const CACHE_ROOM = { bytes: 100 * 1024 * 1024, files: 1000 };

/** A file's bytes, whether they were attached here or downloaded. */
export async function readFile(replica: Replica, id: string, size: FileSize) {
  const key = bytesKey(id, size);
  const [bytes, cached] = await Promise.all([replica.fileBytes.get(key), replica.cachedFiles.get(key)]);
  // Not at every look, since scrolling a list would then write for each picture.
  if (cached && Date.now() - cached.usedAt > MINUTE)
    replica.cachedFiles.update(key, { usedAt: Date.now() }).catch(() => undefined);
  return bytes;
}

const piecesOf = ({ cachedFiles }: Replica, id: string, size: FileSize) =>
  cachedFiles.where('key').startsWith(`${bytesKey(id, size)}/`);

export const countPieces = (replica: Replica, id: string, size: FileSize) =>
  piecesOf(replica, id, size).count();

/** Only what a row names is kept: otherwise nothing would tell when access to it ends. */
const isWanted = async (within: Replica, id: string, size: FileSize) =>
  (await namedByRows(within, [id])).size > 0 && !(await hasFile(within, id, size));

async function putEntry(
  within: Replica,
  entry: Pick<CachedFile, 'key' | 'id' | 'piece'>,
  bytes: ArrayBuffer,
) {
  await within.fileBytes.put(bytes, entry.key);
  await within.cachedFiles.put({ ...entry, bytes: bytes.byteLength, usedAt: Date.now() });
}

export function cacheFile(
  replica: Replica,
  id: string,
  size: FileSize,
  bytes: ArrayBuffer,
  room = CACHE_ROOM,
): Promise<void> {
  return replica.write(async (within) => {
    await dropCached(within, await piecesOf(within, id, size).primaryKeys());
    if (!(await isWanted(within, id, size))) return;
    await putEntry(within, { key: bytesKey(id, size), id }, bytes);
    await evict(within, room);
  });
}

/** A piece is an entry of the cache, so it is pinned, evicted and removed as its file would be. */
export function cachePiece(
  replica: Replica,
  id: string,
  size: FileSize,
  piece: NonNullable<CachedFile['piece']>,
  bytes: ArrayBuffer,
): Promise<void> {
  const key = `${bytesKey(id, size)}/${piece.start}-${bytes.byteLength}`;
  return replica.write(async (within) => {
    if (await isWanted(within, id, size)) await putEntry(within, { key, id, piece }, bytes);
  });
}

/** As far as the pieces reach without a gap. Those of two tabs may overlap. */
export async function readPieces(replica: Replica, id: string, size: FileSize): Promise<Fetched> {
  const held = nothingFetched();
  for (const { key, piece } of await piecesOf(replica, id, size).sortBy('piece.start')) {
    if (!piece || piece.start > held.length || piece.etag !== (held.etag ||= piece.etag)) continue;
    const bytes = new Uint8Array((await replica.fileBytes.get(key)) ?? new ArrayBuffer(0));
    const fresh = bytes.subarray(held.length - piece.start);
    held.chunks.push(fresh);
    held.length += fresh.length;
  }
  return held;
}

/**
 * Keeps these files from eviction, in place of those pinned under this key before. They still go when no row
 * names them.
 */
export async function pinFiles(
  replica: Replica,
  key: string,
  fileIds: string[],
  conversationId?: string,
): Promise<void> {
  await replica.filePins.put({ key, fileIds, ...(conversationId && { conversationId }) });
}

export async function hasFile(replica: Replica, id: string, size: FileSize): Promise<boolean> {
  return (await replica.fileBytes.where(':id').equals(bytesKey(id, size)).count()) > 0;
}
