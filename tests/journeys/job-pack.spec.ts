import type { Locator, Page } from '@playwright/test';
import { upload } from '../rest/uploads';
import { signUp } from '../support/api-client';
import { photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import { bidOn, button, confirm, field, link, syncStatus } from '../support/steps';
import { expect, test, WHOLE } from './fixtures';
import { PushBrowser } from './push-browser';

const TITLE = 'Inspect a basement';
const [WALL, PUMP, OVERALL] = ['North wall', 'Sump pump', 'The job as a whole'];
const UPLOADS = /\/api\/objects\/[^/]+\/parts\?/;

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const item = (within: Page | Locator, name: string) => within.getByRole('listitem', { name, exact: true });
const ready = (page: Page) => page.getByText('Ready offline', { exact: true });

async function takePhoto(entry: Locator, when: string, buffer: Buffer) {
  const group = entry.getByRole('group', { name: when });
  const [chooser] = await Promise.all([
    entry.page().waitForEvent('filechooser'),
    button(group, 'Take Photo').click(),
  ]);
  await chooser.setFiles({ name: 'IMG.JPG', mimeType: 'image/jpeg', buffer });
  await expect(group.locator('img')).toBeVisible();
}

async function expectFullSize(page: Page, list: string) {
  await button(page.getByRole('list', { name: list }), 'Photo 1 of 1').click();
  await expect(page.getByRole('dialog').locator('img')).toHaveJSProperty('naturalWidth', 1200);
  await page.keyboard.press('Escape');
}

/** As the write of a large photo does, until the page ends. */
async function holdUpDrafts() {
  const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('nearhand:'));
  const opening = indexedDB.open(name);
  await new Promise((opened) => (opening.onsuccess = opened));
  const drafts = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
  const stayBusy = () => (drafts.count().onsuccess = stayBusy);
  stayBusy();
}

/** Runs in a page or the service worker. */
async function holds([table, key]: string[]) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('nearhand:'));
  const replica = await result(indexedDB.open(name));
  const count = await result(replica.transaction(table).objectStore(table).count(key));
  replica.close();
  return count > 0;
}

test('an inspector works a job from its pack with no network', WHOLE, async ({ server, open }) => {
  test.slow();
  const [cora, ivan] = await Promise.all(['Cora', 'Ivan'].map((name) => signUp(server.url, name)));
  const jpeg = await photo({ width: 1200, height: 800 });
  const task = await cora.postTask({
    streetAddress: '12 Oak St',
    accessNotes: 'Lockbox 4471, by the side door',
    checklist: [WALL, PUMP],
    imageURLs: [(await upload(cora, jpeg)).path],
  });
  const phone = await open(ivan, { ...PHONE, permissions: ['notifications'] });
  const push = await new PushBrowser(phone.context, null).install();
  const { page: agent } = await open(cora, { ...PHONE, serviceWorkers: 'block' });

  await test.step('won after a counter-offer, and ready offline', async () => {
    const { page } = phone;
    await page.goto('/browse');
    await bidOn(page, TITLE, '250');
    await agent.goto(`/task/${task.id}`);
    await button(agent, 'Counter').click();
    await field(agent, 'Amount').fill('220');
    await button(agent, 'Send Counter-offer').click();
    await page.goto(`/task/${task.id}`);
    await confirm(page, 'Accept Counter-offer');
    await expect(ready(page)).toBeVisible();
  });

  await test.step('a photo sent while the app is closed is fetched on its push', async () => {
    await phone.page.goto('about:blank');
    const { id, path } = await upload(cora, jpeg);
    const content = 'The hatch is behind the boiler.';
    await cora.ok('POST', '/api/messages', {
      receiverId: ivan.id,
      taskId: task.id,
      content,
      attachmentURLs: [path],
    });
    await push.deliver(phone.page, '{}');
    await expect.poll(() => push.worker.evaluate(holds, ['fileBytes', `${id}/full`])).toBe(true);
  });

  await server.stop();
  await phone.close();
  const page = await phone.launch();

  await test.step('the pack opens after a restart', async () => {
    await page.goto(`/task/${task.id}`);
    await link(page, 'Open job pack').click();
    await expect(region(page, 'Where and when')).toContainText(/12 Oak St.*Lockbox 4471/);
    await expect(ready(page)).toBeVisible();
    await expectFullSize(page, 'Task images');
    await expect(region(page, 'Chat')).toContainText('The hatch is behind the boiler.');
    await link(page, 'Open chat').click();
    await expectFullSize(page, 'Photos from Cora');
    await page.goBack();
  });

  await test.step('the checklist, a change order, and done', async () => {
    await button(page, 'Start Work').click();
    for (const name of [WALL, PUMP]) await page.getByRole('checkbox', { name }).click();
    await button(item(page, WALL), 'Note and photos').click();
    await field(item(page, WALL), 'Note').pressSequentially('Damp <b>18%</b>');
    await takePhoto(item(page, WALL), 'Before', jpeg);
    await takePhoto(item(page, WALL), 'After', jpeg);
    await expect(region(page, 'Checklist')).toContainText('2 of 2 done');
    await expectSound(page, 'the job pack');

    await button(item(page, OVERALL), 'Note and photos').click();
    await page.evaluate(holdUpDrafts);
    await field(item(page, OVERALL), 'Note').fill('Sound, apart from the wall.');
    await expect(field(item(page, OVERALL), 'Note')).toBeFocused();
    await page.reload();
    // It is in its field, or else already queued and in the item's summary.
    await expect.poll(() => item(page, OVERALL).ariaSnapshot()).toContain('Sound, apart from the wall.');

    await button(page, 'Propose a Change').click();
    await field(page, 'New amount').fill('295.50');
    await field(page, 'What changes').fill('Test the wall for mold');
    await button(page, 'Propose Change').click();
    await confirm(page, 'Mark as Done');
    await expect(page.getByText('Marked as done', { exact: true })).toBeVisible();
  });

  await test.step('back online, the text arrives first and then the photos', async () => {
    await phone.context.route(UPLOADS, (route) => route.abort());
    await server.start();
    await Promise.all([page.reload(), agent.reload()]);
    const report = region(agent, 'Completion report');
    await expect(report).toContainText(/2 of 2 done.*Damp <b>18%<\/b>.*Sound, apart from the wall\./);
    await expect(report.getByRole('img', { name: /On its way$/ })).toHaveCount(2);
    await phone.context.unroute(UPLOADS);
    await page.reload();
    await expect(item(report, WALL).locator('img')).toHaveCount(2);
    await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
    await expectSound(agent, 'the completion report');
  });

  await test.step('the agent agrees, confirms and has a receipt', async () => {
    await confirm(agent, 'Agree');
    await expect(agent.getByText('You are agreeing to this change')).toBeHidden();
    await confirm(agent, 'Confirm Completion');
    await link(agent, 'Receipt').click();
    await expect(agent.getByRole('article', { name: 'Receipt' })).toContainText(
      /Completed.*Original price\$220\.00.*mold\+\$75\.50Total\$295\.50/,
    );
    await expect(page.getByText('This job is complete')).toBeVisible();
    await expect(region(page, 'Completion report')).toContainText('2 of 2 done');
  });
});
