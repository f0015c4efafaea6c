import { once } from 'node:events';
import { nanoid } from 'nanoid';
import { WebSocket } from 'ws';
import { drainUploads } from '../../web/files/upload-lane';
import { callerOf } from '../../web/http/http';
import { readCursors } from '../../web/replica/feeds';
import { mutate } from '../../web/replica/mutate';
import { Replica } from '../../web/replica/replica';
import { addUpload } from '../../web/replica/uploads';
import { catchUp } from '../../web/sync/pull';
import { drain } from '../../web/sync/push';
import type { ApiClient } from './api-client';
import { inEnglish } from './in-english';

/** The real store and sync code on fake-indexeddb, signed in as a client's user. */
export class TestDevice {
  constructor(
    readonly client: ApiClient,
    readonly replica: Replica,
  ) {}

  /** Queues work that the device itself must not refuse. */
  async queue(name, input) {
    const result = await mutate(this.replica, { name, input });
    if ('refusal' in result) throw new Error(`${name}: ${inEnglish(result.refusal.message)}`);
    return result.n;
  }

  async sync(send = this.client.fetch) {
    await drain(this.replica, send);
    await catchUp(this.replica, send);
  }

  /** Stores a file as a form does, and returns its id. A photo stands in for its own thumbnail. */
  attach(file: Buffer, fields = {}) {
    const bytes = new Uint8Array(file).buffer;
    return addUpload(this.replica, { kind: 'image', name: 'photo.jpg', bytes, thumbnail: bytes, ...fields });
  }

  upload(send = this.client.fetch) {
    return drainUploads(this.replica, send);
  }

  async views(collection) {
    return (await this.replica.rows(collection).toArray()).map(({ view }) => view);
  }

  /** Opens the stream, and collects its frames for the test to apply. */
  async listen(url = this.client.url) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/sync/stream`, {
      headers: { cookie: this.client.cookie },
    });
    const frames = [];
    socket.on('message', (data) => frames.push(JSON.parse(String(data))));
    await once(socket, 'open');
    socket.send(JSON.stringify({ ...callerOf(this.replica), cursors: await readCursors(this.replica) }));
    await once(socket, 'message');
    return { socket, frames };
  }
}

/** A new device that has finished its first sync. */
export async function deviceOf(client: ApiClient) {
  const { installationId, userId } = await client.ok('GET', '/api/config');
  const device = new TestDevice(client, new Replica({ installationId, userId }, nanoid()));
  await device.sync();
  return device;
}
