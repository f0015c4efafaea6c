import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { TestProvider } from '../support/oidc-provider';
import { BUILD_DIR, ServerProcess } from '../support/server-process';
import { expect, OWN_PROCESS, PHONE, test } from './fixtures';
import { button, field, link } from '../support/steps';

const EMAIL = 'admin@example.com';
const NEW_PASSWORD = 'crawlspace-lantern-4';

/** Starts a server that is stopped, and returns what it prints. */
async function startAndRead(server: ServerProcess) {
  const started = server.start();
  const [printed] = await Promise.all([once(server['child'].stdout, 'data'), started]);
  return String(printed);
}

test(
  'the first admin signs up by the printed link, looks after their account, and deletes it',
  OWN_PROCESS,
  async ({ server, open }) => {
    await server.stop();
    const [printedLink] = /http\S+first-admin\S+/.exec(await startAndRead(server));
    const { page, context } = await open(null, PHONE);
    await page.goto(printedLink);
    await field(page, 'First name').fill('Admin');
    await field(page, 'Last name').fill('Sample');
    await field(page, 'Email').fill(EMAIL);
    await field(page, 'Password').fill(PASSWORD);
    await field(page, 'Confirm password').fill(PASSWORD);
    await button(page, 'Create admin account').click();
    await button(page, 'Get started').click();
    await expect(page).toHaveURL('/admin');
    await page.goto(printedLink);
    await expect(page.getByText('This link no longer works')).toBeVisible();

    const [phone, laptop] = [new ApiClient(server.url), new ApiClient(server.url)];
    const credentials = { email: EMAIL, password: PASSWORD };
    await phone.request('POST', '/api/auth/login', credentials, {
      'user-agent': '(Android 14) Firefox/128.0',
    });
    expect((await laptop.ok('POST', '/api/auth/login', credentials)).isAdmin).toBe(true);
    await page.goto('/settings');
    const devices = page.getByRole('list', { name: 'Devices' }).getByRole('listitem');
    await expect(devices.first()).toContainText('This device');
    await button(page, 'Sign out Firefox on Android').click();
    await expect(devices).toHaveText([/This device/, /Unknown device/, /All other devices/]);
    expect((await phone.request('GET', '/api/auth/user')).status).toBe(401);

    await button(page, 'Change password').click();
    await field(page, 'Current password').fill('not-it');
    await field(page, 'New password').fill(NEW_PASSWORD);
    await field(page, 'Confirm new password').fill(NEW_PASSWORD);
    await context.setOffline(true);
    await button(page, 'Save password').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Cannot reach the server');
    await context.setOffline(false);
    await button(page, 'Save password').click();
    await expect(page.getByText('That is not your current password.')).toBeVisible();
    await field(page, 'Current password').fill(PASSWORD);
    await button(page, 'Save password').click();
    await expect(devices).toHaveCount(1);

    const download = page.waitForEvent('download');
    await button(page, 'Export my data').click();
    expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).profile.email).toBe(EMAIL);

    await button(page, 'Delete my account').click();
    await field(page, 'Password').fill(NEW_PASSWORD);
    await button(page.getByRole('alertdialog'), 'Delete my account').click();
    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await expect(page).toHaveURL('/');
    expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
      'nearhand',
    ]);
  },
);

test('the admin command works on the private database, with its server running or stopped', async () => {
  const env = { DATA_DIR: await mkdtemp(join(tmpdir(), 'nearhand-test-')), DATABASE_URL: '' };
  const server = new ServerProcess(env);
  const admin = async (email) => {
    const args = [join(BUILD_DIR, 'server/main.js'), 'admin', email];
    return (await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } })).stdout;
  };
  try {
    await server.start();
    const users = [await signUp(server.url, 'One'), await signUp(server.url, 'Two')];
    expect(await admin(users[0].email)).toContain('is now an admin');
    await server.stop('SIGTERM');
    expect(await admin(users[1].email)).toContain('is now an admin');
    expect(await startAndRead(server)).not.toContain('first-admin');
    for (const user of users) expect((await user.ok('GET', '/api/auth/user')).isAdmin).toBe(true);
  } finally {
    await server.stop('SIGTERM');
    await rm(env.DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
  }
});

const withProvider = test.extend<{ provider: TestProvider }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for the fixtures that it needs.
  provider: async ({}, provide) => {
    const provider = new TestProvider();
    await provide(provider);
    await provider.close();
  },
  settings: async ({ provider }, provide) => provide(await provider.listen()),
});

withProvider(
  'single sign-on makes an account, and returns to the page asked for',
  async ({ server, provider, open }) => {
    provider.admit(server.url);
    provider.people.set('doer', { email: 'doer@example.com', given_name: 'Doer', family_name: 'Sample' });
    const { page } = await open(null, PHONE);
    await page.goto('/settings');
    await link(page.getByRole('main'), 'Log In').click();
    await button(page, 'Continue with Sample ID').click();
    await field(page, 'Subject').press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Logging in with Sample ID was cancelled or refused.');
    await button(page, 'Continue with Sample ID').click();
    await field(page, 'Subject').fill('doer');
    await field(page, 'Subject').press('Enter');
    await expect(button(page, 'Get started')).toBeVisible();
    await expect(field(page, 'First name')).toHaveCount(0);
    await button(page, 'Get started').click();
    await expect(page).toHaveURL('/settings');
    await expect(button(page, 'Set a password')).toBeVisible();
    await button(page, 'Disconnect').click();
    await expect(page.getByText('Set a password first')).toBeVisible();

    await page.request.put('/api/account/password', {
      data: { password: PASSWORD, confirmPassword: PASSWORD },
    });
    await button(page, 'Disconnect').click();
    await button(page, 'Connect').click();
    await expect(page.getByText('Connected.', { exact: true })).toBeInViewport();
  },
);
