import assert from 'node:assert/strict';
import { WebSocket } from 'ws';
import { readCursors } from '../../web/replica/feeds';
import { keepUnsent } from '../../web/replica/former/keep-unsent';
import { approveSetAside } from '../../web/replica/former/set-aside';
import { mutate } from '../../web/replica/mutate';
import { Replica, type Owner } from '../../web/replica/replica';
import { catchUp } from '../../web/sync/pull';
import { drain } from '../../web/sync/push';
import { openStream } from '../../web/sync/stream';
import type { Random } from '../simulation/random';
import { screenOf } from '../simulation/screen';
import type { ApiClient } from '../support/api-client';
import { TestDevice } from '../support/test-device';
import { persist } from './until';

/** The app's own store, sync and upload code, over fake-indexeddb. A user can have one, as its database has their name. */
export class AppDevice {
  private device: TestDevice;

  constructor(
    readonly client: ApiClient,
    owner: Owner,
  ) {
    this.device = new TestDevice(client, new Replica(owner));
  }

  get replica() {
    return this.device.replica;
  }

  views(collection: string) {
    return this.device.views(collection);
  }

  screen(random: Random) {
    return screenOf(this.device, random);
  }

  /** Gives the entries that it took. In one transaction, since opening one on every table of fake-indexeddb is slow. */
  queue(works: Iterable<{ name: string; input: object }>) {
    return this.replica.write(async (within) => {
      const joined = Object.create(within, { write: { value: (work) => work(within) } });
      const queued = [];
      for (const work of works) {
        const { n } = await mutate(joined, work);
        // A double tap has the `n` of the first.
        if (n && n !== queued.at(-1)?.n) queued.push({ n, work });
      }
      return queued;
    });
  }

  push() {
    return persist(() => drain(this.replica, this.client.fetch));
  }

  pull() {
    return persist(() => catchUp(this.replica, this.client.fetch));
  }

  /** The page's own stream code, with what it expects of a browser: an address, and a socket with the cookie. */
  async listen(onFrame: () => void) {
    const { client, replica } = this;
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

  attach(file: Buffer) {
    return this.device.attach(file);
  }

  upload() {
    return persist(() => this.device.upload());
  }

  /** Its work is set aside, and approved after the next login. Gives the outbox. */
  async resumeAfterSignOut() {
    await this.expectNoFeedMended();
    const { owner } = this.replica;
    this.replica.close();
    await keepUnsent({ ...owner, ended: 'signed-out' });
    this.device = new TestDevice(this.client, new Replica({ ...owner, arrivedAt: Date.now() }));
    await this.pull();
    await approveSetAside(this.replica, await this.replica.setAside.toCollection().primaryKeys());
    return this.replica.outbox.toArray();
  }

  /** Downloading a feed again would mend a lost change, and so hide it. */
  async expectNoFeedMended() {
    const mended = await this.replica.cursors.filter(({ epoch }) => epoch > 0).primaryKeys();
    assert(!mended.length, `A replica failed the checksum of ${mended}.`);
  }
}
