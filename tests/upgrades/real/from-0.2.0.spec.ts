import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { projectRoot } from '../../../scripts/paths.mjs';
import { PASSWORD, signUp } from '../../support/api-client';
import { chromiumLaunchOptions } from '../../support/chromium';
import { isUpright, photo } from '../../support/images';
import { PHONE } from '../../support/screen-sizes';
import { button, choice, field, link, syncStatus } from '../../support/steps';
import { checkoutOf, commandIn } from './checkout';

const NOTE = 'Damp at 18%, Zoë’s side';
const MESSAGE = 'Writing from the basement 👍🏽';
const DRAFT = 'Half a thought about the gutters';

const undo: (() => Promise<unknown>)[] = [];
test.afterAll(async () => {
  for (const step of undo.reverse()) await step();
});

// The steps before the upgrade use the screens of 0.2.0, so they share none with the journeys.
test('a phone’s unsent work from 0.2.0 arrives after the upgrade', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'nearhand-upgrade-'));
  undo.push(() => rm(folder, { recursive: true, force: true }));
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'nearhand-upgrade-data-'));
  undo.push(() => rm(DATA_DIR, { recursive: true, force: true }));

  const before = commandIn(await checkoutOf('7b7432b'), { DATA_DIR, PORT: '0' });
  const { url, stop } = await before.start();
  undo.push(stop);
  const after = commandIn(projectRoot, { DATA_DIR, PORT: new URL(url).port });

  const [cora, ivan] = await Promise.all(['Cora', 'Ivan'].map((name) => signUp(url, name)));
  const job = await cora.postTask({ streetAddress: '12 Oak St', checklist: ['North wall', 'Sump pump'] });
  await cora.ok('POST', `/api/bids/${(await ivan.placeBid(job.id)).id}/accept`);
  const open = await cora.postTask({ title: 'Inspect a roof' });

  async function openPhone() {
    const options = { ...chromiumLaunchOptions(), ...PHONE, baseURL: url, reducedMotion: 'reduce' as const };
    const context = await chromium.launchPersistentContext(join(folder, 'phone'), options);
    context.setDefaultTimeout(60_000);
    undo.push(() => context.close());
    return context.pages()[0];
  }
  let page = await openPhone();

  await test.step('0.2.0: the phone logs in and caches the app', async () => {
    await page.goto('/login');
    await field(page, 'Email').fill(ivan.email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
    await page.goto(`/task/${job.id}`);
    await expect(page.getByText('Ready offline', { exact: true })).toBeVisible();
  });

  await test.step('0.2.0: the operator backs up and stops the server', async () => {
    await before.run('backup', join(folder, 'backup'));
    await stop();
  });

  await test.step('0.2.0: the phone works on with no server, and is put away', async () => {
    await link(page, 'Open job pack').click();
    await button(page, 'Start Work').click();
    await page.getByRole('checkbox', { name: 'North wall' }).click();
    const wall = page.getByRole('listitem', { name: 'North wall', exact: true });
    await button(wall, 'Note and photos').click();
    await field(wall, 'Note').fill(NOTE);
    const chooser = page.waitForEvent('filechooser');
    await button(wall.getByRole('group', { name: 'Before' }), 'Take Photo').click();
    const buffer = await photo({ orientation: 6 });
    await (await chooser).setFiles({ name: 'IMG.JPG', mimeType: 'image/jpeg', buffer });
    await expect(wall.locator('img')).toBeVisible();
    await button(page, 'Propose a Change').click();
    await field(page, 'New amount').fill('295.50');
    await button(page, 'Propose Change').click();
    await button(page.getByRole('main'), 'Mark as Done').click();
    await button(page.getByRole('alertdialog'), 'Mark as Done').click();
    await expect(page.getByText('Marked as done', { exact: true })).toBeVisible();

    await page.goto('/browse');
    await button(page.getByRole('article', { name: open.title }), 'Place Bid').click();
    await field(page, 'Bid amount').fill('$1,250.50');
    await choice(page, 'Estimated time').selectOption('Same day');
    await button(page, 'Submit Bid').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await page.goto('/post-task');
    await field(page, 'Title').fill('Stage a bungalow');
    await choice(page, 'Category').selectOption('Home Staging');
    await field(page, 'Description').fill('Three rooms');
    await field(page, 'Budget').fill('400');
    await button(page.getByRole('main'), 'Post Task').click();
    await page.waitForURL('/browse');

    await page.goto(`/messages?user=${cora.id}&task=${job.id}`);
    await field(page, 'Message').fill(MESSAGE);
    await button(page, 'Send').click();
    await expect(field(page, 'Message')).toHaveValue('');
    await field(page, 'Message').fill(DRAFT);
    await expect(async () => {
      const second = await page.context().newPage();
      await second.goto(page.url());
      await expect(field(second, 'Message'))
        .toHaveValue(DRAFT, { timeout: 5000 })
        .finally(() => second.close());
    }).toPass();
    await expect(syncStatus(page)).toHaveAccessibleName(/\d+ waiting, Offline/);
    await page.context().close();
  });

  undo.push((await after.start()).stop);

  await test.step('the old app offers the update, and the new one sends everything', async () => {
    expect((await cora.ok('GET', `/api/tasks/${job.id}`)).status).toBe('assigned');
    page = await openPhone();
    await page.goto(`/messages?user=${cora.id}&task=${job.id}`);
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('old-app.png') });
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
    await expect(field(page, 'Message')).toHaveValue(DRAFT);
    await page.screenshot({ path: test.info().outputPath('new-app.png') });
  });

  await test.step('the creator, still logged in, has it all once', async () => {
    const { status, agreement, report } = await cora.ok('GET', `/api/tasks/${job.id}`);
    expect(status).toBe('active');
    expect(agreement).toMatchObject({
      markedDoneAt: expect.any(String),
      changeOrders: [{ amount: '295.50' }],
    });
    expect(report).toMatchObject([{ done: true, note: NOTE, beforeURLs: [expect.any(String)] }]);
    const file = await cora.fetch(new URL(report[0].beforeURLs[0], url).pathname);
    expect(await isUpright(Buffer.from(await file.arrayBuffer()))).toBe(true);
    expect((await cora.ok('GET', `/api/tasks/${open.id}`)).bids).toMatchObject([{ amount: '1250.50' }]);
    expect(await ivan.ok('GET', '/api/my-tasks')).toMatchObject([
      { title: 'Stage a bungalow', category: 'Home Staging', budget: '400.00' },
    ]);
    const [{ conversationId }] = await cora.ok('GET', `/api/conversations/${cora.id}`);
    expect(await cora.ok('GET', `/api/messages/${conversationId}`)).toMatchObject([{ content: MESSAGE }]);
    await after.run('check');
  });
});
