import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PASSWORD, signUp } from '../support/api-client';
import { TestProvider } from '../support/oidc-provider';
import { PHONE } from '../support/screen-sizes';
import { BUILD_DIR, ServerProcess } from '../support/server-process';
import { button, field, link, toggleFold } from '../support/steps';
import { expect, LONG, test } from './fixtures';

test(
  'the admin command works on the private database, with its server running or stopped',
  LONG,
  async () => {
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
      expect(await server.start()).not.toContain('first-admin');
      for (const user of users) expect((await user.ok('GET', '/api/auth/user')).isAdmin).toBe(true);
    } finally {
      await server.stop('SIGTERM');
      await rm(env.DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
    }
  },
);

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
    await expect(page.getByRole('alert')).toHaveText('Logging in with Sample ID was canceled or refused.');
    await button(page, 'Continue with Sample ID').click();
    await field(page, 'Subject').fill('doer');
    await field(page, 'Subject').press('Enter');
    await expect(button(page, 'Get Started')).toBeVisible();
    await expect(field(page, 'First name')).toHaveCount(0);
    await button(page, 'Get Started').click();
    await expect(page).toHaveURL('/settings');
    await toggleFold(page, 'Email and password');
    await expect(button(page, 'Set a Password')).toBeVisible();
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
