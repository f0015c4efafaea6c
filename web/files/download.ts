import { filePath, type FileSize } from '../../shared/domain/files/file';
import { fetchWhole, Unreachable, type Fetch } from '../http/http';
import type { Replica } from '../replica/replica';
import { cacheFile } from './file-cache';

async function fetchBytes(send: Fetch, path: string): Promise<ArrayBuffer | null> {
  const { status, headers, chunks } = await fetchWhole(send, path, { priority: 'low' });
  const type = headers.get('content-type') ?? '';
  if (status === 404 && type.includes('json')) return null;
  // A captive portal answers 200 too.
  if (status !== 200 || !/^(image\/jpeg|application\/pdf)/.test(type)) throw new Unreachable();
  return new Blob(chunks).arrayBuffer();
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
