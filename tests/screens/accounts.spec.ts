import { PASSWORD, signUp, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { PHONE } from '../support/screen-sizes';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const syncStatus = (page: Page) => page.getByRole('button', { name: /^Sync status/ });

async function logIn(page: Page, email: string, password = PASSWORD) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await button(page, 'Log In').click();
}

async function writeMessage(page: Page, text: string) {
  await page.getByRole('textbox', { name: /^Message/ }).fill(text);
  await page.getByRole('button', { name: /^Send/ }).click();
}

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

  await field(page, 'Email').fill('dana@nowhere');
  await field(page, 'Password').fill('abc');
  await button(page, 'Create Account').click();
  await expect(field(page, 'First name')).toBeFocused();
  await expect(field(page, 'First name')).toHaveAccessibleDescription('First name is required.');
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/Enter a valid email/);
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/must be at least 6 characters/);
  await expect(field(page, 'Confirm password')).toHaveAccessibleDescription("Passwords don't match");

  await field(page, 'First name').fill('Dana');
  await field(page, 'Last name').fill('Reyes');
  await field(page, 'Email').fill(taken.email);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/already exists/);

  await server.stop();
  await field(page, 'Email').fill('dana@example.com');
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
  await writeMessage(page, 'On my way.');
  await query(server.env.DATABASE_URL, `delete from session where user_id = '${user.id}'`);
  await server.start();
  await expect(page.getByText('Unsent work is kept')).toBeVisible();
  await writeMessage(page, 'Ten minutes.');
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
