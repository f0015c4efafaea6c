import type { Page } from '@playwright/test';
import { signUp, type ApiClient } from '../support/api-client';
import { heading, logIn } from '../support/account-steps';
import { button, syncStatus, write } from '../support/steps';
import { expect, OFFLINE, readyForOffline, test } from './fixtures';

const replicasIn = (page: Page) =>
  page.evaluate(async () => (await indexedDB.databases()).flatMap(({ name }) => name.split(':')[2] ?? []));

/** Opens a conversation that another user has started, and resolves to that user. */
async function openConversation(page: Page, user: ApiClient) {
  const other = await signUp(user.url, 'Olga');
  await other.ok('POST', '/api/messages', { receiverId: user.id, content: 'The gate code is 4417.' });
  await page.goto(`/messages?user=${other.id}`);
  await expect(page.getByRole('log').getByText('The gate code is 4417.')).toBeVisible();
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
  await readyForOffline(page);
  return other;
}

test(
  'two users log in and out of one browser, and leave nothing behind',
  OFFLINE,
  async ({ open, server }) => {
    const [first, second] = await Promise.all(['Dana', 'Sam'].map((name) => signUp(server.url, name)));
    const { page, context } = await open(first);

    await test.step('/api/logout waits for a tap, and /api/login returns to the page', async () => {
      await page.goto('/api/logout');
      await expect(heading(page, 'Log out?')).toBeVisible();
      expect((await page.request.get('/api/auth/user')).status()).toBe(200);
      await button(page, 'Log Out').click();
      await expect(heading(page, 'Welcome Back')).toBeVisible();

      await readyForOffline(page);
      await page.goto('/api/login?next=/messages');
      await logIn(page, first.email, 'not-the-password');
      await expect(page.getByRole('alert')).toHaveText('The email or password is not right.');
      await logIn(page, first.email);
      await expect(page).toHaveURL('/messages');
      await page.getByRole('button', { name: 'Account menu' }).click();
      await expect(page.getByRole('menu')).toContainText(`Dana Sample${first.email}Creator & Doer`);
    });

    await test.step('the next user sees nothing of the last, in any tab', async () => {
      await openConversation(page, first);
      const otherTab = await context.newPage();
      await otherTab.goto('/messages');
      await expect(otherTab.getByText('The gate code is 4417.')).toBeVisible();

      await page.getByRole('button', { name: 'Account menu' }).click();
      await page.getByRole('menuitem', { name: 'Log Out' }).click();
      await button(page, 'Log Out').click();
      await expect(heading(otherTab, 'Please log in')).toBeVisible();

      await logIn(page, second.email);
      for (const tab of [page, otherTab]) {
        await expect(button(tab, 'Account menu: Sam')).toBeVisible();
        await expect(syncStatus(tab)).toHaveAccessibleName('Sync status: Up to date');
        await expect(tab.getByText(/gate code|Olga|Dana/)).toHaveCount(0);
      }
      expect(await replicasIn(page)).toEqual([second.id]);
      await otherTab.close();
    });

    await test.step('logging out offline removes the data at once, and the cookie later', async () => {
      await openConversation(page, second);
      const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
      const cookieStatus = async () =>
        (await second.request('GET', '/api/auth/user', undefined, { cookie })).status;
      expect(await cookieStatus()).toBe(200);

      await server.stop();
      await write(page, 'Never mind.');
      await expect(syncStatus(page)).toHaveAccessibleName(/1 waiting/);
      await page.goto('/api/logout');
      await expect(page.getByText('1 item waiting to send')).toBeVisible();
      await button(page, 'Discard and Log Out').click();
      await expect(page.getByText('You are logged out on this device')).toBeVisible();
      await expect.poll(() => replicasIn(page)).toEqual([]);

      await server.start();
      await page.goto('/messages');
      await expect.poll(cookieStatus).toBe(401);
      await expect(heading(page, 'Please log in')).toBeVisible();
      expect(await replicasIn(page)).toEqual([]);
    });
  },
);
