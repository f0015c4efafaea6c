import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { signUp, type ApiClient } from '../support/api-client';
import { photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { BUILD_DIR } from '../support/server-process';
import { button, fillBid, link, syncStatus } from '../support/steps';
import { expect, test } from './fixtures';

const LATER_SCRIPT = /\/assets\/(?!index-).*\.js$/;

const WORDY_TASK = {
  title: 'Pre-listing inspection of a three-bedroom ranch house with a detached garage',
  description:
    'Built in 1978 on a slab. The sellers want to know about the roof, the water heater and the panel.',
  category: 'Property Management',
  location: 'Dripping Springs, TX',
  budget: '1250',
  dueDate: 'ASAP (within 4 hours)',
};

async function upload(user: ApiClient) {
  const { uploadURL } = await user.ok('POST', '/api/objects/upload');
  await fetch(uploadURL, { method: 'PUT', body: await photo({ width: 120, height: 90 }) });
  return uploadURL;
}

test('a new device shows cards with 125 kB of script, says if the rest fails, and sends its first bid', async ({
  server,
  open,
}) => {
  const cora = await signUp(server.url, 'Cora');
  const task = await cora.postTask();
  const dev = await signUp(server.url, 'Dev', { location: '' });
  const { page, context } = await open(dev, PHONE);
  const card = page.getByRole('article', { name: task.title });

  await context.route(LATER_SCRIPT, (route) => route.abort());
  await page.goto('/browse');
  await expect(card).toBeVisible();
  await expect(page.getByText('Part of the app did not load.')).toBeVisible();
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(125_000);

  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route(LATER_SCRIPT, (route) => held.then(() => route.continue()));
  await Promise.all([page.waitForEvent('domcontentloaded'), button(page, 'Reload').click()]);
  await button(card, 'Place Bid').click();
  release();
  await button(await fillBid(page, '120'), 'Submit Bid').click();
  await expect(card).toContainText('Your Bid: $120');
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
  await expect.poll(async () => (await cora.ok('GET', `/api/tasks/${task.id}`)).bids).toHaveLength(1);

  // With nothing for Today, opening at home needs no more script than Browse does.
  await page.waitForFunction(() => localStorage.getItem('nearhand-quiet-at'));
  await context.route(LATER_SCRIPT, (route) => route.abort());
  await page.goto('/');
  await expect(card).toContainText('Your Bid: $120');
  await expect(page).toHaveURL('/browse');

  const uploads = await Promise.all([1, 2, 3, 4, 5].map(() => upload(cora)));
  await test.step('a phone shows three whole tasks, though its new member is asked for a town', async () => {
    for (const imageURLs of [[], uploads.splice(0, 1), []]) await cora.postTask({ ...WORDY_TASK, imageURLs });
    await context.unrouteAll();
    await page.reload();
    for (const [language, search, prompt] of [
      ['en', 'Search tasks', 'Where do you work?'],
      ['es', 'Buscar tareas', '¿Dónde trabajas?'],
    ]) {
      await dev.ok('PUT', '/api/users/profile', { language });
      await expect(page.getByRole('searchbox', { name: search })).toBeVisible();
      await expect(page.getByRole('article')).toHaveCount(4);
      await expect(page.getByText(prompt)).toBeVisible();
      const third = await page.getByRole('article').nth(2).boundingBox();
      const tabBar = await page.locator('[data-tab-bar]').boundingBox();
      expect(third.y + third.height, language).toBeLessThanOrEqual(tabBar.y);
    }
  });

  await test.step('a doer’s row fetches three photos of work, and shows them again offline', async () => {
    await cora.ok('PUT', '/api/users/profile', { portfolioURLs: uploads });
    const tab = (name: string) => link(page.getByRole('main'), name).click();
    const photos = page.getByRole('article', { name: 'Cora Sample' }).locator('img');
    await tab('Profesionales');
    await expect(photos).toHaveCount(3);
    await context.setOffline(true);
    await tab('Clientes');
    await expect(photos).toHaveCount(0);
    await tab('Profesionales');
    await expect(photos).toHaveCount(3);
  });
});

// At 30 kB/s with a cut every 10 s, a larger file would never arrive, and the app would never open offline.
test('no file of the app is over 250 kB as it is sent', () => {
  const assets = join(BUILD_DIR, 'web/assets');
  const sent = readdirSync(assets).filter((name) => name.endsWith('.br'));
  expect(sent.length).toBeGreaterThan(10);
  expect(sent.filter((name) => statSync(join(assets, name)).size > 250_000)).toEqual([]);
});
