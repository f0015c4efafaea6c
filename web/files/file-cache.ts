import type { FileSize } from '../../shared/domain/files/file';
import { MINUTE } from '../../shared/values/time/time';
import { bytesKey, evict } from '../replica/file-tables';
import { namedByRows } from '../replica/named-files';
import type { Replica } from '../replica/replica';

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

/** Keeps a download, provided that a row names it: otherwise nothing would tell when access to it ends. */
export function cacheFile(
  replica: Replica,
  id: string,
  size: FileSize,
  bytes: ArrayBuffer,
  room = CACHE_ROOM,
): Promise<void> {
  const key = bytesKey(id, size);
  return replica.write(async (within) => {
    if (!(await namedByRows(within, [id])).size || (await hasFile(within, id, size))) return;
    await within.fileBytes.put(bytes, key);
    await within.cachedFiles.put({ key, id, bytes: bytes.byteLength, usedAt: Date.now() });
    await evict(within, room);
  });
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
