import { EMAIL_PREFERENCES_PATH } from '../../shared/domain/alert-settings/email';
import { signUpAdmin } from '../support/admin';
import { PASSWORD, signUp } from '../support/api-client';
import { MAIL_FIXTURES } from '../support/mail-fixture';
import { PHONE } from '../support/screen-sizes';
import { button, field, link, toggleFold } from '../support/steps';
import { expect, expectSound, test as base } from './fixtures';

const NEW_PASSWORD = 'crawlspace-lantern-4';

const test = base.extend(MAIL_FIXTURES);

test('a doer resets a password, confirms an address, gets an alert and unsubscribes', async ({
  server,
  open,
  mail,
}) => {
  const [doer, admin] = [await signUp(server.url, 'Dan'), await signUpAdmin(server)];
  const { page, context } = await open(null, PHONE);
  const card = page.getByRole('region', { name: 'Email alerts' });
  const address = 'dan.at.work@example.com';

  await test.step('forgot and reset', async () => {
    await page.goto('/login');
    await field(page, 'Email').fill(doer.email);
    await link(page, 'Forgot password?').click();
    await button(page, 'Send Reset Link').click();
    await expect(page.getByText(`If ${doer.email} has an account`)).toBeVisible();
    await expectSound(page, 'forgot password');
    await page.goto((await mail.take(doer.email, /^Reset/)).links[0]);
    await field(page, 'Password').fill(NEW_PASSWORD);
    await field(page, 'Confirm password').fill(NEW_PASSWORD);
    await button(page, 'Save New Password').click();
    await expect(page).toHaveURL('/browse');
  });

  await test.step('a new address', async () => {
    await page.goto(EMAIL_PREFERENCES_PATH);
    await expect(card.getByRole('status')).toHaveText('Confirmed');
    await field(card, 'Email address').fill(address);
    await card.getByRole('checkbox', { name: 'Nearhand' }).uncheck();
    await button(card, 'Save Address').click();
    await expect(card.getByRole('alert')).toContainText('Missing information');
    await card.getByRole('checkbox', { name: 'Nearhand' }).check();
    await expect.poll(() => mail.to(admin.email)).toHaveLength(1);
    mail.answerNext('to', '550 5.1.1 No such user');
    await button(card, 'Save Address').click();
    await expect(card.getByRole('status')).toHaveText('Bounced');
    await expectSound(page, 'a bounced address');
    await button(card, 'Send Confirmation Link').click();
    await page.goto((await mail.take(address)).links[0]);
    await button(page, 'Confirm My Address').click();
    await expect(page.getByText(`Alerts will now go to ${address}`)).toBeVisible();
    await expectSound(page, 'confirm email');
  });

  await test.step('unsubscribing, and coming back offline', async () => {
    await admin.postTask();
    await fetch((await mail.take(address, /^New task/)).links.at(-1), { method: 'POST' });
    await page.goto(EMAIL_PREFERENCES_PATH);
    await expect(card.getByRole('status')).toHaveText('Unsubscribed');
    await context.setOffline(true);
    await card.getByRole('switch').click();
    await expect(card.getByRole('status')).toHaveText('Waiting to send');
    await context.setOffline(false);
    await expect(card.getByRole('status')).toHaveText('Confirmed');
  });

  await test.step("an admin's reset link", async () => {
    const { page: desk } = await open(admin);
    await desk.goto('/admin?tab=users');
    await button(desk, 'Actions for Dan Sample').click();
    await desk.getByRole('menuitem', { name: 'Password Reset Link' }).click();
    await button(desk, 'Make Reset Link').click();
    await page.goto(await field(desk, 'Reset link').inputValue());
    await expect(field(page, 'Email')).toHaveValue(doer.email);
  });
});

test('a mistyped address is corrected by a link that is opened in another browser', async ({
  server,
  open,
  mail,
}) => {
  const user = await signUp(server.url, 'Pat');
  const { page } = await open(user, PHONE);
  await page.goto('/settings');
  await toggleFold(page, 'Email and password');
  await button(page, 'Change Email').click();
  await field(page, 'New email').fill('pat@example.com');
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Send Link').click();
  await expect(button(page, 'Cancel Change')).toBeVisible();

  const { page: other } = await open(null, PHONE);
  await other.goto((await mail.take('pat@example.com')).links[0]);
  await link(other.getByRole('main'), 'Log In').click();
  await field(other, 'Email').fill(user.email);
  await other.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await other.keyboard.press('Enter');
  await button(other.getByRole('alertdialog'), 'Change Email').click();
  await expect(page.getByText('You log in as pat@example.com.')).toBeVisible();
});
