import { filePath, type FileSize } from '../../shared/domain/files/file';
import type { Fetch } from '../http/http';
import type { Replica } from '../replica/replica';
import { fetchFile, nothingFetched } from './fetch-file';
import { cacheFile, cachePiece, countPieces, readFile, readPieces } from './file-cache';
import { inTurn } from './in-turn';

/** About as much of a download as a reload loses. A quicker download is written only once, whole. */
export const SAVE_MS = 2000;

async function fetchIntoCache(replica: Replica, send: Fetch, id: string, size: FileSize) {
  const held = await readPieces(replica, id, size).catch(nothingFetched);
  const saved = new WeakSet(held.chunks);
  let savedAt = Date.now();
  async function save() {
    savedAt = Date.now();
    const fresh = held.chunks.filter((chunk) => !saved.has(chunk));
    if (!fresh.length) return;
    for (const chunk of fresh) saved.add(chunk);
    const blob = new Blob(fresh);
    const piece = { start: held.length - blob.size, etag: held.etag };
    await blob
      .arrayBuffer()
      .then((bytes) => cachePiece(replica, id, size, piece, bytes))
      .catch(() => undefined);
  }
  const bytes = await fetchFile(send, filePath(id, size), held, () => {
    if (Date.now() - savedAt >= SAVE_MS) void save();
  }).catch(async (error: unknown) => {
    await save();
    throw error;
  });
  // A device with no room can still show it.
  if (bytes) await cacheFile(replica, id, size, bytes).catch(() => undefined);
  return bytes;
}

const inFlight = new Map<string, Promise<ArrayBuffer | null>>();

/** Fetches a file into the cache, from where any earlier try got to. Null means that the server does not have it for this user. */
export function download(replica: Replica, send: Fetch, id: string, size: FileSize) {
  const key = `${replica.name} ${id} ${size}`;
  // The push that announces a job wakes the service worker, which would fetch the pack beside the page.
  const fetchOnce = () =>
    inTurn(
      key,
      () => countPieces(replica, id, size).catch(() => 0),
      async () =>
        (await readFile(replica, id, size).catch(() => undefined)) ?? fetchIntoCache(replica, send, id, size),
    );
  const downloading = inFlight.get(key) ?? fetchOnce().finally(() => inFlight.delete(key));
  inFlight.set(key, downloading);
  return downloading;
}
