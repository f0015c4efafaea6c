import { WebSocket } from 'ws';
import { readCursors } from '../../web/replica/feeds';
import { openStream } from '../../web/sync/stream';
import type { TestDevice } from '../support/test-device';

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
