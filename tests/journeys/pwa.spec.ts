import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signUp } from '../support/api-client';
import { createMigratedDatabase } from '../support/database';
import { HostedServer } from '../support/hosted-server';
import { BUILD_DIR } from '../support/server-process';
import { PHONE } from '../support/screen-sizes';
import { expect, LONG, OFFLINE, WHOLE, readyForOffline, test } from './fixtures';

test(
  'the app is installable, and screens never visited open with the server stopped',
  WHOLE,
  async ({ open, server }) => {
    const { page, context } = await open(await signUp(server.url, 'Dana'), PHONE);
    await page.goto('/browse');
    await expect(page.getByRole('button', { name: 'Sync status: Up to date' })).toBeVisible();
    await readyForOffline(page);

    await test.step('the manifest and its icons are real, and Chromium finds no fault', async () => {
      const devtools = await context.newCDPSession(page);
      const { data, errors } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      const manifest = JSON.parse(data);
      expect(manifest).toMatchObject({ name: 'Nearhand', display: 'standalone' });
      expect(manifest.icons).toMatchObject([
        { sizes: '192x192' },
        { sizes: '512x512' },
        { purpose: 'maskable' },
      ]);
      for (const { src, sizes } of manifest.icons) {
        const decoded = await page.evaluate(async (address) => {
          const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
          return `${width}x${height}`;
        }, src);
        expect(decoded).toBe(sizes);
      }
      expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    });

    await server.stop();
    await page.goto('/post-task');
    await expect(page.getByRole('heading', { name: 'Post a New Task' })).toBeVisible();
    await page.getByRole('button', { name: 'Sync status: Offline' }).click();
    await expect(page.getByRole('dialog', { name: 'Sync' })).toContainText('The server cannot be reached');

    await page.goto('/no-such-page');
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('dialog').getByRole('link', { name: 'Messages' }).click();
    await expect(page).toHaveTitle('Messages · Nearhand');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  },
);

test('a browser without IndexedDB is told what is wrong', OFFLINE, async ({ open }) => {
  const { page } = await open(null);
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('/browse');
  await expect(page.getByRole('heading', { name: 'not letting the app store data' })).toBeVisible();
});

test('a screen that cannot be downloaded offers a reload', OFFLINE, async ({ open, server }) => {
  const { page } = await open(null, { serviceWorkers: 'block' });
  await page.goto('/browse');
  await expect(page.getByRole('heading', { name: 'Please log in' })).toBeVisible();
  await server.stop();
  await page.getByRole('main').getByRole('link', { name: 'Log In' }).click();
  await expect(page.getByRole('heading', { name: 'did not load' })).toBeVisible();
  await server.start();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'Welcome Back' })).toBeVisible();
});

const testOnCopy = test.extend<{ build: string }>({
  build: async ({ settings: _ }, provide) => {
    const build = await mkdtemp(join(tmpdir(), 'nearhand-build-'));
    await cp(join(BUILD_DIR, 'web'), build, { recursive: true });
    await provide(build);
    await rm(build, { recursive: true });
  },
  server: async ({ build }, provide) => {
    const database = await createMigratedDatabase();
    const server = new HostedServer({ DATABASE_URL: database.url, DATA_DIR: database.dataDir }, build);
    await server.start();
    await provide(server);
    await server.stop();
    await database.drop();
  },
});

async function releaseAnother(build) {
  await appendFile(join(build, 'sw.js'), '\n// The next release.\n');
  for (const compressed of ['br', 'gz']) await rm(join(build, `sw.js.${compressed}`));
}

testOnCopy(
  'an update is offered, and reloads only the tab that takes it',
  OFFLINE,
  async ({ open, build }) => {
    const { page, context } = await open(null);
    await page.goto('/login');
    await readyForOffline(page);
    await page.getByLabel('Email').fill('half-typed@');
    await expect(page.getByText('A new version is ready')).toBeHidden();

    await releaseAnother(build);
    const otherTab = await context.newPage();
    await otherTab.goto('/login');
    for (const tab of [otherTab, page]) await expect(tab.getByText('A new version is ready')).toBeVisible();

    await Promise.all([
      otherTab.waitForEvent('load'),
      otherTab.getByRole('button', { name: 'Reload' }).click(),
    ]);
    await expect(otherTab.getByRole('heading', { name: 'Welcome Back' })).toBeVisible();
    await expect(otherTab.getByText('A new version is ready')).toBeHidden();
    await expect(page.getByLabel('Email')).toHaveValue('half-typed@');

    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()]);
    await expect(page.getByLabel('Email')).toHaveValue('');
  },
);

testOnCopy(
  'an app that is too old keeps its work, and sends it once updated',
  { tag: [OFFLINE.tag, LONG.tag] },
  async ({ open, server, build }) => {
    const creator = await signUp(server.url, 'Cora');
    const { id } = await creator.postTask();
    const { page } = await open(await signUp(server.url, 'Dana'), PHONE);
    await page.goto(`/task/${id}`);
    await expect(page.getByRole('button', { name: 'Sync status: Up to date' })).toBeVisible();
    await readyForOffline(page);

    await releaseAnother(build);
    // Until its next load, the page speaks a protocol that the server has dropped. Its worker is kept out of it.
    await page.evaluate(() => {
      const send = fetch;
      window.fetch = (path, init) =>
        send(path, { ...init, body: init.body?.replace(/"protocol":\d+/, '"protocol":0') });
      delete ServiceWorkerRegistration.prototype.sync;
      dispatchEvent(new Event('offline'));
    });
    await expect(page.getByText('Update the app to keep syncing')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Later' })).toBeHidden();
    await page.getByRole('button', { name: 'Ask a Question' }).click();
    await page.getByRole('textbox', { name: 'Question' }).fill('Is there a ladder?');
    await page.getByRole('button', { name: 'Post Question' }).click();
    await expect(page.getByText('Saved on this device', { exact: true })).toBeVisible();
    const questions = () => creator.ok('GET', `/api/tasks/${id}/questions`);
    expect(await questions()).toEqual([]);

    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
    await expect.poll(questions).toMatchObject([{ content: 'Is there a ladder?' }]);
    await expect(page.getByRole('button', { name: 'Sync status: Up to date' })).toBeVisible();
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
    await expect(page.getByText(/Update the app|A new version/)).toBeHidden();
  },
);
