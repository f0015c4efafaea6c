import { ApiClient, PASSWORD } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { OWN_PROCESS } from '../support/server-fixture';
import { button, field, toggleFold } from '../support/steps';
import { expect, test } from './fixtures';

const EMAIL = 'admin@example.com';
const NEW_PASSWORD = 'crawlspace-lantern-4';

test(
  'the first admin signs up by the printed link, looks after their account, and deletes it',
  OWN_PROCESS,
  async ({ server, open }) => {
    await server.stop();
    const [printedLink] = /http\S+first-admin\S+/.exec(await server.start());
    const { page, context } = await open(null, PHONE);
    await page.goto(printedLink);
    await field(page, 'First name').fill('Admin');
    await field(page, 'Last name').fill('Sample');
    await field(page, 'Email').fill(EMAIL);
    await field(page, 'Password').fill(PASSWORD);
    await field(page, 'Confirm password').fill(PASSWORD);
    await button(page, 'Create Admin Account').click();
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
    await toggleFold(page, 'Devices');
    const devices = page.getByRole('list', { name: 'Devices' }).getByRole('listitem');
    await expect(devices.first()).toContainText('This device');
    await button(page, 'Sign out Firefox on Android').click();
    await expect(devices).toHaveText([/This device/, /Unknown device/, /All other devices/]);
    expect((await phone.request('GET', '/api/auth/user')).status).toBe(401);

    await toggleFold(page, 'Email and password');
    await button(page, 'Change Password').click();
    await field(page, 'Current password').fill('not-it');
    await field(page, 'New password').fill(NEW_PASSWORD);
    await field(page, 'Confirm new password').fill(NEW_PASSWORD);
    await context.setOffline(true);
    await button(page, 'Save Password').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Cannot reach the server');
    await context.setOffline(false);
    await button(page, 'Save Password').click();
    await expect(page.getByText('That is not your current password.')).toBeVisible();
    await field(page, 'Current password').fill(PASSWORD);
    await button(page, 'Save Password').click();
    await expect(devices).toHaveCount(1);

    await toggleFold(page, 'Your data');
    expect(JSON.parse(await context.download(button(page, 'Export My Data'))).profile.email).toBe(EMAIL);

    await button(page, 'Delete My Account').click();
    await field(page, 'Password').fill(NEW_PASSWORD);
    await button(page.getByRole('alertdialog'), 'Delete My Account').click();
    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await expect(page).toHaveURL('/');
    expect((await context.indexedDB.databases()).map(({ name }) => name)).toEqual(['nearhand']);
  },
);
