import 'fake-indexeddb/auto';
import { WebSocket } from 'ws';
import { readCursors } from '../../web/replica/feeds';
import { openStream } from '../../web/sync/stream';
import type { TestDevice } from '../support/test-device';

const nativeClone = structuredClone;

function clone(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (Object.getPrototypeOf(value) !== Object.prototype) return nativeClone(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  return copy;
}

// fake-indexeddb copies every row that it reads or writes, and Node's own way is several times slower.
globalThis.structuredClone = clone;

/** The page's own stream code, with what it expects of a browser: an address, and a socket with the cookie. */
export async function listen({ client, replica }: TestDevice, onFrame: () => void) {
  const cursors = await readCursors(replica);
  Object.assign(globalThis, {
    location: { origin: client.url },
    WebSocket: function (url: string) {
      const socket = new WebSocket(url, { headers: { cookie: client.cookie } });
      return socket.on('error', () => undefined).on('message', onFrame);
    },
  });
  return openStream(replica, cursors, () => undefined);
}
