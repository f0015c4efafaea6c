import type { Page } from '@playwright/test';
import { signUp, type ApiClient } from '../support/api-client';
import { FaultProxy } from '../support/fault-proxy';
import { test as base, expect } from './fixtures';
import { syncStatus } from '../support/steps';

/** Cora, who uses the API, has begun a conversation with Dev, who uses a browser. */
export class Chat {
  constructor(
    readonly cora: ApiClient,
    readonly dev: ApiClient,
  ) {}

  get path() {
    return `/messages?user=${this.cora.id}`;
  }

  tell(content: string) {
    return this.cora.ok('POST', '/api/messages', { receiverId: this.dev.id, content });
  }

  async onServer() {
    const [{ conversationId }] = await this.cora.ok('GET', `/api/conversations/${this.cora.id}`);
    return (await this.cora.ok('GET', `/api/messages/${conversationId}`)).map(({ content }) => content);
  }

  async copiesOf(text: string) {
    return (await this.onServer()).filter((content) => content === text).length;
  }

  expectOnce(text: string) {
    return expect.poll(() => this.copiesOf(text), text).toBe(1);
  }
}

export const test = base.extend<{ network: FaultProxy; chat: Chat }>({
  network: async ({ server }, provide) => {
    const network = await new FaultProxy([server]).start();
    await provide(network);
    await network.stop();
  },
  chat: async ({ server }, provide) => {
    const chat = new Chat(await signUp(server.url, 'Cora'), await signUp(server.url, 'Dev'));
    await chat.tell('The gate code is 4417.');
    await provide(chat);
  },
});

export const expectUpToDate = (page: Page) =>
  expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');

/** Ends the device's back-off. */
export const signalReturns = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Runs in a page or the service worker. The rows of a table, from every replica on the device. */
export async function storedRows(table: string) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const rows = [];
  for (const { name } of await indexedDB.databases()) {
    if (!name.startsWith('nearhand:')) continue;
    const replica = await result(indexedDB.open(name));
    rows.push(...(await result(replica.transaction(table).objectStore(table).getAll())));
    const bundles = replica.transaction('bundles').objectStore('bundles');
    for (const { key } of (await result(bundles.get(table))) ?? [])
      for (const [, , , , view] of JSON.parse(await result(bundles.get(key))))
        rows.push({ id: view.id, view });
    replica.close();
  }
  return rows;
}
