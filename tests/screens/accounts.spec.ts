import { PASSWORD, signUp, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { PHONE } from '../support/screen-sizes';
import { heading, labeled, logIn } from '../support/account-steps';
import { button, syncStatus, write } from '../support/steps';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

/** Opens a conversation that another user has started, and resolves to that user. */
async function openConversation(page: Page, user: ApiClient) {
  const other = await signUp(user.url, 'Olga');
  await other.ok('POST', '/api/messages', { receiverId: user.id, content: 'The gate code is 4417.' });
  await page.goto(`/messages?user=${other.id}`);
  await expect(page.getByRole('log').getByText('The gate code is 4417.')).toBeVisible();
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
  return other;
}

test('a visitor signs up, sets up a profile offline and reaches the page they asked for', async ({
  open,
  server,
}) => {
  const taken = await signUp(server.url, 'Tess');
  const { page } = await open(null, { ...PHONE, timezoneId: 'America/Denver' });
  await page.goto('/my-tasks-and-bids');
  await expect(heading(page, 'Please log in')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Sign Up FREE' }).click();

  await labeled(page, 'Email').fill('dana@nowhere');
  await labeled(page, 'Password').fill('abc');
  await button(page, 'Create Account').click();
  await expect(labeled(page, 'First name')).toBeFocused();
  await expect(labeled(page, 'First name')).toHaveAccessibleDescription('First name is required.');
  await expect(labeled(page, 'Email')).toHaveAccessibleDescription(/Enter a valid email/);
  await expect(labeled(page, 'Password')).toHaveAccessibleDescription(/must be at least 6 characters/);
  await expect(labeled(page, 'Confirm password')).toHaveAccessibleDescription("Passwords don't match");

  await labeled(page, 'First name').fill('Dana');
  await labeled(page, 'Last name').fill('Reyes');
  await labeled(page, 'Email').fill(taken.email);
  await labeled(page, 'Password').fill(PASSWORD);
  await labeled(page, 'Confirm password').fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(labeled(page, 'Email')).toHaveAccessibleDescription(/already exists/);

  await server.stop();
  await labeled(page, 'Email').fill('dana@example.com');
  await button(page, 'Create Account').click();
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server');
  await server.start();
  await button(page, 'Create Account').click();

  await expect(heading(page, 'Set Up Your Profile')).toBeVisible();
  await server.stop();
  await page.getByRole('radio', { name: 'Task Doer' }).check();
  await page.getByRole('combobox', { name: 'Location' }).fill('Bould');
  await page.getByRole('option', { name: 'Boulder, CO' }).click();
  await button(page, 'Get Started').click();
  await expect(page).toHaveURL('/my-tasks-and-bids');
  await expect(syncStatus(page)).toHaveAccessibleName(/1 waiting/);

  await server.start();
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
  expect(
    await query(
      server.env.DATABASE_URL,
      "select user_type, location, time_zone from profile where first_name = 'Dana'",
    ),
  ).toEqual([{ user_type: 'doer', location: 'Boulder, CO', time_zone: 'America/Denver' }]);
  await page.goto('/profile-setup');
  await expect(page).toHaveURL('/browse');
});

test('"Use my location" finds the town, or says why not', async ({ open, server }) => {
  const { page, context } = await open(await signUp(server.url, 'Dana', { onboarded: false }));
  await page.goto('/browse');
  await button(page, 'Use My Location').click();
  await expect(page.getByText('Location is blocked for this site')).toBeVisible();

  context.geolocation = { latitude: 40.02, longitude: -105.26 };
  await button(page, 'Use My Location').click();
  await expect(page.getByRole('combobox', { name: 'Location' })).toHaveValue('Boulder, CO');
});

test('an expired login pauses waiting work, which is sent after logging in', async ({ open, server }) => {
  const user = await signUp(server.url, 'Dana');
  const { page } = await open(user);
  const other = await openConversation(page, user);
  const [{ conversationId }] = await other.ok('GET', `/api/conversations/${other.id}`);
  const received = async () => (await other.ok('GET', `/api/messages/${conversationId}`)).slice(1);

  await server.stop();
  await write(page, 'On my way.');
  await query(server.env.DATABASE_URL, `delete from session where user_id = '${user.id}'`);
  await server.start();
  await expect(page.getByText('Unsent work is kept')).toBeVisible();
  await write(page, 'Ten minutes.');
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: 2 waiting, Paused');
  expect(await received()).toEqual([]);
  await page.getByRole('banner').getByRole('link', { name: 'Browse Tasks' }).click();
  await expect(page.getByRole('main')).toContainText('Log in again to see what is new.');
  await expect(page.getByRole('main')).not.toContainText('Offline');
  await page.goBack();

  await page.getByRole('link', { name: 'Log in again' }).click();
  await logIn(page, user.email);
  await expect(page).toHaveURL(`/messages?user=${other.id}`);
  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: Up to date');
  expect(await received()).toMatchObject([{ content: 'On my way.' }, { content: 'Ten minutes.' }]);
});
