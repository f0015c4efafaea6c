import type { Page } from '@playwright/test';
import { PASSWORD, signUp } from '../support/api-client';
import { expectUpToDate, signalReturns, storedRows, test } from './fault-fixtures';
import { DESKTOP } from '../support/screen-sizes';
import { expect, WHOLE, readyForOffline } from './fixtures';
import { button, said, syncStatus, write } from '../support/steps';

/** Keeps the app's next write to the outbox open for as long as the page runs. */
function holdNextWrite() {
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (this: IDBObjectStore, ...args) {
    if (this.name === 'outbox') {
      IDBObjectStore.prototype.add = add;
      const spin = () => (this.count().onsuccess = spin);
      spin();
      this.transaction.commit = () => undefined;
      window.holding = true;
    }
    return add.apply(this, args);
  };
}

/** What the next release does to the replica as it opens. */
async function upgradeReplica() {
  const { name, version } = (await indexedDB.databases()).find((one) => one.name.startsWith('nearhand:'));
  const opening = indexedDB.open(name, version + 10);
  opening.onupgradeneeded = () => opening.result.createObjectStore('added');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

function countTransactions() {
  window.transactions = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (this: IDBDatabase, ...args) {
    const begun = transaction.apply(this, args);
    window.transactions++;
    for (const end of ['complete', 'abort']) begun.addEventListener(end, () => window.transactions--);
    return begun;
  };
}

/** Chromium never freezes a page that Playwright drives. This sends the same events, and halts it in between. */
async function freezer(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(countTransactions);
  const script = (atRest: boolean) => `(async () => {
    while (${atRest} && window.transactions) await new Promise((resolve) => setTimeout(resolve, 10));
    document.dispatchEvent(new Event('freeze'));
    debugger;
    document.dispatchEvent(new Event('resume'));
  })()`;
  let resumed: Promise<unknown>;
  return {
    async freeze({ atRest = true } = {}) {
      await devtools.send('Debugger.enable');
      const halted = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
      resumed = devtools
        .send('Runtime.evaluate', { expression: script(atRest), awaitPromise: true })
        .catch(() => undefined);
      await halted;
    },
    async resume() {
      await devtools.send('Debugger.disable');
      await resumed;
    },
  };
}

test('frozen tabs, a killed worker and a change of user', WHOLE, async ({ server, network, open, chat }) => {
  const { page: sleeper, context } = await open(chat.dev, { ...DESKTOP, baseURL: network.url });
  const { freeze, resume } = await freezer(sleeper);
  // A suspended page on iOS misses these messages, where Chromium keeps them for it.
  await sleeper.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, 'onmessage');
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {
      set(listener) {
        set.call(this, (event) => window.deaf || listener(event));
      },
    });
  });
  await sleeper.goto(chat.path);
  await readyForOffline(sleeper);
  await expect(said(sleeper, 'The gate code is 4417.')).toBeVisible();
  await expectUpToDate(sleeper);

  await test.step('the worker is killed on each side of a push, and writes while the page is frozen', async () => {
    const devtools = await context.newCDPSession(sleeper);
    const registered = new Promise((resolve) =>
      devtools.on('ServiceWorker.workerRegistrationUpdated', resolve),
    );
    await devtools.send('ServiceWorker.enable');
    const [{ registrationId }] = (await registered).registrations;
    const sync = { origin: network.url, registrationId, tag: 'outbox', lastChance: false };

    network.rule = () => 503;
    network.cutSockets();
    await write(sleeper, 'Sent by the worker');
    await expect(syncStatus(sleeper)).toHaveAccessibleName(/1 waiting/);
    await sleeper.evaluate(() => (window.deaf = true));
    await freeze();
    for (const fault of ['stall', 'stall-answer'] as const) {
      await devtools.send('ServiceWorker.stopAllWorkers');
      network.rule = ({ path }) => (path === '/api/sync/push' ? fault : 503);
      await devtools.send('ServiceWorker.dispatchSyncEvent', sync);
      await expect.poll(() => network.injected[fault]).toBeGreaterThan(0);
    }
    await chat.expectOnce('Sent by the worker');
    await devtools.send('ServiceWorker.stopAllWorkers');
    network.heal();
    await devtools.send('ServiceWorker.dispatchSyncEvent', sync);
    const bystander = await context.newPage();
    await bystander.goto('/healthz');
    await expect.poll(() => bystander.evaluate(storedRows, 'outbox')).toEqual([]);
    await bystander.close();

    network.rule = () => 503;
    await resume();
    await expect(syncStatus(sleeper)).toHaveAccessibleName('Sync status: Offline');
    await sleeper.evaluate(() => (window.deaf = false));
    network.heal();
    await signalReturns(sleeper);
    expect(await chat.copiesOf('Sent by the worker')).toBe(1);
  });

  const page = await context.newPage();
  await page.goto(chat.path);
  for (const tab of [page, sleeper]) await expectUpToDate(tab);

  await test.step('a tab frozen in a transaction holds up no other', async () => {
    await sleeper.evaluate(holdNextWrite);
    await write(sleeper, 'From the frozen tab');
    await sleeper.waitForFunction(() => window.holding);
    await freeze({ atRest: false });
    await write(page, 'From the other tab');
    await chat.expectOnce('From the other tab');
    expect(await chat.copiesOf('From the frozen tab')).toBe(0);
    await resume();
    await chat.expectOnce('From the frozen tab');
  });

  await test.step('neither an open tab nor a frozen one blocks an upgrade', async () => {
    await freeze();
    await page.evaluate(upgradeReplica);
    await write(page, 'After the upgrade');
    await chat.expectOnce('After the upgrade');
    await resume();
    await expect(said(sleeper, 'After the upgrade')).toBeVisible();
  });

  await test.step('the user changes with a pull and a push in flight, and one tab frozen', async () => {
    const sam = await signUp(server.url, 'Sam');
    const held = new Set();
    network.rule = ({ path, body, websocket }) => {
      if (websocket) return 'refuse';
      if (!body.includes(chat.dev.id)) return false;
      // One of each, since a browser has only six connections.
      if (held.has(path)) return 503;
      held.add(path);
      return path === '/api/sync/push' ? 'stall' : 'stall-answer';
    };
    await chat.tell('The alarm code is 9001.');
    network.cutSockets();
    await write(sleeper, 'Left behind');
    await expect.poll(() => held.has('/api/sync/pull') && held.has('/api/sync/push')).toBe(true);
    await freeze();

    await page.getByRole('button', { name: 'Account menu' }).click();
    await page.getByRole('menuitem', { name: 'Log Out' }).click();
    await button(page, 'Discard and Log Out').click();
    await page.getByLabel('Email', { exact: true }).fill(sam.email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await button(page, 'Log In').click();
    await expect(button(page, 'Account menu: Sam')).toBeVisible();
    network.heal();
    await resume();

    for (const tab of [page, sleeper]) {
      await expect(button(tab, 'Account menu: Sam')).toBeVisible();
      await expectUpToDate(tab);
      await expect(tab.getByText(/gate code|alarm code|Left behind/)).toHaveCount(0);
    }
    expect(await page.evaluate(storedRows, 'profiles')).toMatchObject([{ id: sam.id }]);
    for (const table of ['messages', 'outbox', 'fileBytes'])
      expect(await page.evaluate(storedRows, table)).toEqual([]);
    expect(await sam.ok('GET', `/api/conversations/${sam.id}`)).toEqual([]);
    expect(await chat.copiesOf('Left behind')).toBe(0);
  });
});
