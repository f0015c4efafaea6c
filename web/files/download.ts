import { filePath, type FileSize } from '../../shared/domain/files/file';
import { Unreachable, type Fetch } from '../http/http';
import type { Replica } from '../replica/replica';
import { cacheFile } from './file-cache';

const STALL_MS = 25_000;

async function fetchBytes(send: Fetch, path: string): Promise<ArrayBuffer | null> {
  const stalled = new AbortController();
  const watch = () =>
    setTimeout(() => {
      stalled.abort();
    }, STALL_MS);
  let timer = watch();
  try {
    const response = await send(path, { signal: stalled.signal, priority: 'low' });
    const type = response.headers.get('content-type') ?? '';
    if (response.status === 404 && type.includes('json')) return null;
    // A captive portal answers 200 too.
    if (!response.ok || !/^(image\/jpeg|application\/pdf)/.test(type)) throw new Unreachable();
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = watch();
    }
    return await new Blob(chunks).arrayBuffer();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
}

const inFlight = new Map<string, Promise<ArrayBuffer | null>>();

/** Fetches a file into the cache. Null means that the server does not have it for this user. */
export function download(replica: Replica, send: Fetch, id: string, size: FileSize) {
  const key = `${replica.name} ${id} ${size}`;
  const downloading =
    inFlight.get(key) ??
    fetchBytes(send, filePath(id, size))
      .then(async (bytes) => {
        // A device with no room can still show it.
        if (bytes) await cacheFile(replica, id, size, bytes).catch(() => undefined);
        return bytes;
      })
      .finally(() => inFlight.delete(key));
  inFlight.set(key, downloading);
  return downloading;
}
