import { signUpAdmin } from '../support/admin';
import { PASSWORD, signUp } from '../support/api-client';
import { PushService } from '../support/push-service';
import { PHONE } from '../support/screen-sizes';
import { test as base, expect, LONG, OFFLINE, readyForOffline, WHOLE } from './fixtures';
import { PushBrowser } from './push-browser';
import { expectSound } from '../support/soundness';
import { button, syncStatus, write } from '../support/steps';

const test = base.extend<{ service: PushService }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for the fixtures that it needs.
  service: async ({}, provide) => {
    const service = await new PushService().start();
    await provide(service);
    await service.stop();
  },
  settings: ({ service }, provide) => provide(service.settings),
});

const DOOR_CODE = 'The gate code is 4417.';

/** Runs in a page or the service worker. */
async function everythingStored() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const rows = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      rows.push(await result(database.transaction(store).objectStore(store).getAll()));
    database.close();
  }
  return JSON.stringify(rows);
}

test(
  'a lost phone is emptied in every tab, and its owner reviews its work',
  OFFLINE,
  async ({ open, server }) => {
    const [owner, friend] = await Promise.all([signUp(server.url, 'Dana'), signUp(server.url, 'Olga')]);
    const { conversationId } = await friend.ok('POST', '/api/messages', {
      receiverId: owner.id,
      content: DOOR_CODE,
    });
    const received = async () =>
      (await friend.ok('GET', `/api/messages/${conversationId}`)).slice(1).map(({ content }) => content);
    const { page, context } = await open(owner, PHONE);
    const tabs = [await context.newPage(), page];
    for (const tab of tabs) {
      await tab.goto(`/messages?user=${friend.id}`);
      await expect(tab.getByRole('log').getByText(DOOR_CODE)).toBeVisible();
      await expect(syncStatus(tab)).toHaveAccessibleName('Sync status: Up to date');
    }
    await readyForOffline(page);

    await server.stop();
    await write(page, 'On my way.');
    await write(page, 'Pay me at this account instead.');
    await page.getByRole('textbox', { name: /^Message/ }).fill('Half a thought');
    await expect.poll(() => page.evaluate(everythingStored)).toContain('Half a thought');
    await context.setOffline(true);
    await server.start();
    await owner.ok('DELETE', '/api/account/devices');
    await context.setOffline(false);
    for (const tab of tabs) await expect(tab.getByText('Unsent work is kept hidden')).toBeVisible();
    expect(await page.evaluate(everythingStored)).not.toContain(DOOR_CODE);

    await page.getByLabel('Email', { exact: true }).fill(owner.email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await button(page, 'Log In').click();
    const review = page.getByRole('dialog', { name: 'Review unsent work' });
    await expect(review.getByRole('article')).toContainText(['On my way.', 'Pay me', 'Half a thought']);
    await expectSound(page, 'the review of unsent work');
    expect(await received()).toEqual([]);

    await button(review.getByRole('article').nth(1), 'Discard').click();
    await button(page.getByRole('alertdialog'), 'Discard').click();
    await expect(review.getByRole('article')).toHaveCount(2);
    await button(review, 'Send All').click();
    await expect.poll(received).toEqual(['On my way.']);
    await expect(page.getByRole('textbox', { name: /^Message/ })).toHaveValue('Half a thought');
    await expect(button(page, 'Review')).toBeHidden();

    await test.step('a suspension reaches the open socket, and says so', async () => {
      const admin = await signUpAdmin(server);
      await admin.ok('POST', `/api/admin/users/${owner.id}/suspend`, { reason: 'Spam' });
      for (const tab of tabs) await expect(tab.getByText('This account has been suspended')).toBeVisible();
    });
  },
);

test(
  'a push that was on its way makes a closed app empty itself',
  { tag: [WHOLE.tag, LONG.tag] },
  async ({ open, server, service }) => {
    const [owner, friend] = await Promise.all([signUp(server.url, 'Dana'), signUp(server.url, 'Olga')]);
    const { page, context } = await open(owner, PHONE);
    const push = await new PushBrowser(context, service).install();
    await context.grantPermissions(['notifications']);
    await page.goto('/notifications');
    await readyForOffline(page);
    await push.installInWorker();
    await button(page, 'Enable Push').click();
    await expect
      .poll(async () => (await owner.ok('GET', '/api/push-subscription')).subscriptions)
      .toHaveLength(1);
    await friend.postTask({ title: 'Check a roof' });
    await expect.poll(() => push.device.delivered.length).toBe(1);
    await expect.poll(() => page.evaluate(everythingStored)).toContain('Check a roof');
    await page.goto('about:blank');

    await owner.ok('POST', '/api/account/delete', { password: PASSWORD });
    await push.deliver(page, push.device.delivered[0].text);
    await expect.poll(() => push.subscribedAt()).toBeUndefined();
    expect(await push.shown()).toEqual([]);
    expect(await push.worker.evaluate(everythingStored)).not.toContain('Check a roof');
    await page.goto('/browse');
    await expect(page.getByText('This account has been deleted')).toBeVisible();
  },
);
