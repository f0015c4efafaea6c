import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { signUp } from '../support/api-client';
import { FaultProxy } from '../support/fault-proxy';
import { BUILD_DIR } from '../support/server-process';
import { expectUpToDate, signalReturns, storedRows, test } from './fault-fixtures';
import { DESKTOP } from '../support/screen-sizes';
import { expect, OFFLINE, readyForOffline } from './fixtures';
import { button, said, syncStatus, write } from '../support/steps';

test(
  'a network that loses, garbles and swallows traffic',
  OFFLINE,
  async ({ server, network, open, chat }) => {
    const task = await chat.cora.postTask();
    const { page } = await open(chat.dev, { ...DESKTOP, baseURL: network.url });
    const taskIds = async () => (await page.evaluate(storedRows, 'tasks')).map(({ id }) => id);
    await page.clock.install();
    await page.goto(chat.path);
    await readyForOffline(page);
    await expectUpToDate(page);

    await test.step('the socket is open but silent, and nothing else answers', async () => {
      await expect.poll(() => network.openSockets).toBe(1);
      await chat.tell('Through the socket');
      await expect(said(page, 'Through the socket')).toBeVisible();
      network.silenceSockets();
      network.rule = ({ websocket }) => (websocket ? 'silence' : 'stall');
      await page.clock.fastForward(30_000);
      await expect(syncStatus(page)).toHaveAccessibleName(/Offline/);
      await page.reload();
      await expect(said(page, 'Through the socket')).toBeVisible();
      expect(await page.evaluate(() => navigator.onLine)).toBe(true);
      await expect(syncStatus(page)).not.toHaveAccessibleName(/Up to date/);
    });

    await test.step('access ends meanwhile, and the signal returns with websockets blocked', async () => {
      const rival = await signUp(server.url, 'Rita');
      await chat.cora.ok('POST', `/api/bids/${(await rival.placeBid(task.id)).id}/accept`);
      expect(await taskIds()).toEqual([task.id]);
      network.rule = ({ websocket }) => websocket && 'refuse';
      network.release();
      await expect.poll(taskIds).toEqual([]);
      await expect.poll(() => network.injected.refuse).toBeGreaterThan(0);
      await chat.tell('Over HTTP');
      await expect(said(page, 'Over HTTP')).toBeVisible();
    });

    for (const fault of ['drop-answer', 'cut-json', 'html'] as const) {
      await test.step(`every answer meets ${fault}`, async () => {
        await expectUpToDate(page);
        let pushes = 0;
        network.rule = ({ websocket, body }) => {
          if (body.includes(`Sent into ${fault}`)) pushes++;
          return websocket ? 'refuse' : fault;
        };
        await write(page, `Sent into ${fault}`);
        await expect.poll(() => pushes).toBeGreaterThan(1);
        await page.reload();
        await expect(syncStatus(page)).toHaveAccessibleName('Sync status: 1 waiting, Offline');
        expect(await chat.copiesOf(`Sent into ${fault}`)).toBe(fault === 'html' ? 0 : 1);

        network.rule = ({ websocket }) => websocket && 'refuse';
        await signalReturns(page);
        await expectUpToDate(page);
        expect(await chat.copiesOf(`Sent into ${fault}`)).toBe(1);
      });
    }
  },
);

test('a deploy under an open tab with unsent work', OFFLINE, async ({ server, open, chat }) => {
  // The next release differs in having dropped the profile screen's file, which the server then lacks too.
  const worker = await readFile(join(BUILD_DIR, 'web/sw.js'), 'utf8');
  const [entry, dropped] = /\{[^{}]*"(assets\/profile-page-[^"]+\.js)"[^{}]*\},/.exec(worker);
  const next = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(worker.replace(entry, '')),
  );
  await once(next.listen(0, '127.0.0.1'), 'listening');
  const target = { url: server.url };
  const network = await new FaultProxy([target]).start();
  try {
    const { page, context } = await open(chat.dev, { ...DESKTOP, baseURL: network.url });
    await page.goto(chat.path);
    await readyForOffline(page);
    await page.reload();
    await expect(said(page, 'The gate code is 4417.')).toBeVisible();
    await expectUpToDate(page);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    network.rule = ({ path }) => {
      target.url = path === '/sw.js' ? `http://127.0.0.1:${next.address().port}` : server.url;
      return path === `/${dropped}` ? 404 : path === '/api/sync/push' && 503;
    };
    await write(page, 'Before the deploy');
    await signalReturns(page);
    await expect(page.getByText('A new version is ready')).toBeVisible();

    const otherTab = await context.newPage();
    await otherTab.goto(chat.path);
    await Promise.all([otherTab.waitForEvent('load'), button(otherTab, 'Reload').click()]);
    await readyForOffline(otherTab);
    await page.getByRole('button', { name: 'Account menu' }).click();
    await page.getByRole('menuitem', { name: 'Settings' }).click();
    await expect(page.getByRole('heading', { name: 'did not load' })).toBeVisible();

    target.url = server.url;
    network.heal();
    await button(page.getByRole('main'), 'Reload').click();
    await expect(page.getByRole('heading', { name: /Settings/, level: 1 })).toBeVisible();
    await chat.expectOnce('Before the deploy');
  } finally {
    await network.stop();
    next.close();
  }
});
