import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import {
  button,
  choice,
  chooseCategory,
  field,
  link,
  region,
  toggleFold,
  unfoldOption,
} from '../support/steps';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

const OTHER_TABS = ['Settings', 'Notifications'];

const card = (page: Page) => page.getByRole('region', { name: 'Your profile' });
const form = (page: Page, name: string) => page.getByRole('form', { name });
const service = (page: Page, n: number) => page.getByRole('group', { name: `Service ${n}` });
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });

test('the profile type applies at once, and decides the tabs', async ({ server, open }) => {
  const user = await signUp(server.url, 'Cora');
  const { page } = await open(user, PHONE);
  const tabs = page.getByRole('tab');
  await page.goto('/profile');
  await expect(tabs).toHaveText(['Creator', 'Task Doer', ...OTHER_TABS]);
  await expect(link(page, 'View Public Profile')).toHaveAttribute('href', `/profile/${user.id}`);
  await tabs.nth(1).click();
  await page.reload();
  await expect(region(page, 'Service profile')).toContainText('Not set');
  await expect(form(page, 'Service profile')).toBeHidden();
  await expect(page.getByRole('radio', { name: 'Both' })).toBeHidden();

  await toggleFold(page, 'Profile type');
  await page.getByRole('radio', { name: 'Task Creator' }).click();
  await expect(tabs).toHaveText(['Creator', ...OTHER_TABS]);
  await expect(region(page, 'Service profile')).toBeHidden();
  await page.getByRole('radio', { name: 'Task Doer' }).click();
  await expect(tabs).toHaveText(['Task Doer', ...OTHER_TABS]);
  await expect.poll(() => user.ok('GET', '/api/auth/user')).toMatchObject({ userType: 'doer' });
});

test('the card reads a phone number as typed, keeps a half-typed edit, and reverts on Cancel', async ({
  server,
  open,
}) => {
  const user = await signUp(server.url, 'Cora');
  const { page } = await open(user, PHONE);
  const phone = field(page, 'Phone (optional)');
  await page.goto('/profile');
  await button(page, 'Edit Profile').click();
  await expect(field(page, 'First name')).toBeFocused();
  await phone.fill('555-01');
  await button(page, 'Save Changes').click();
  await expect(phone).toHaveAccessibleDescription(/Please enter a valid phone number/);
  await expect(phone).toBeFocused();

  await page.reload();
  await expect(phone).toHaveValue('555-01');
  await phone.fill('(415) 555-0132');
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Profile updated')).toBeVisible();
  await expect(card(page)).toContainText('(415) 555-0132');
  expect(await user.ok('GET', '/api/auth/user')).toMatchObject({ phone: '+14155550132' });

  await button(page, 'Edit Profile').click();
  await field(page, 'First name').fill('Nobody');
  await button(page, 'Cancel').click();
  await button(page, 'Edit Profile').click();
  await expect(field(page, 'First name')).toHaveValue('Cora');
});

test('a service needs a category and a rate, and a bad rate is explained at its field', async ({
  server,
  open,
}) => {
  const { page } = await open(await signUp(server.url, 'Dev'), PHONE);
  const save = button(page, 'Save Services');
  const rate = (n: number) => field(service(page, n), 'Hourly rate');
  await page.goto('/profile');
  await link(card(page), 'List Your Services').click();
  await expect(save).toBeDisabled();
  await expect(button(page, 'Remove Service 1')).toBeHidden();
  await chooseCategory(page, 'Home Inspection', choice(service(page, 1), 'Category'));
  await expect(save).toBeDisabled();
  await expect(button(page, 'Remove Service 1')).toBeVisible();
  await rate(1).fill('$1,250.50');
  await expect(save).toBeEnabled();

  await button(page, 'Add Service').click();
  await expect(save).toBeDisabled();
  await chooseCategory(page, 'Handyman', choice(service(page, 2), 'Category'));
  await rate(2).fill('2,4');
  await save.click();
  await expect(rate(2)).toHaveAccessibleDescription(/Use a point for cents/);
  await expect(rate(2)).toBeFocused();
  await choice(service(page, 1), 'Experience').selectOption('5+ years');
  await expect(rate(2)).toHaveAccessibleDescription(/Use a point for cents/);
  await expect(rate(1)).toHaveAccessibleDescription('');

  const fold = region(page, 'Service profile');
  await page.goto('/profile?tab=doer');
  await expect(rate(2), 'a draft opens its fold').toBeVisible();
  await rate(2).fill('45.');
  await tick(page, 'Weekends').check();
  await save.click();
  await expect(page.getByText('Profile updated')).toBeVisible();
  await page.reload();
  await expect(fold).toContainText('Home Inspection $1,250.50 / hour, Handyman $45 / hour');
  await expect(link(card(page), 'Add Picture')).toBeVisible();
  await expect(save).toBeHidden();
  await toggleFold(page, 'Service profile');
  await expect(rate(1)).toHaveValue('1250.50');
  await expect(rate(2)).toHaveValue('45');
  await expect(tick(page, 'Weekends')).toBeChecked();
  await expect(save).toBeDisabled();
});

test('edits to different fields on two devices both survive', async ({ server, open }) => {
  const user = await signUp(server.url, 'Cora');
  const devices = [await open(user), await open(user, PHONE)];
  const [desk, phone] = devices.map(({ page }) => page);
  for (const { page } of devices) {
    await page.goto('/profile');
    await button(page, 'Edit Profile').click();
  }

  await server.stop();
  await field(desk, 'Last name').fill('Zoë');
  await field(phone, 'Phone (optional)').fill('+1 415.555.0132');
  for (const page of [desk, phone]) {
    await button(page, 'Save Changes').click();
    await expect(card(page)).toContainText('Waiting to send');
    await page.reload();
    await expect(card(page)).toContainText('Waiting to send');
  }
  await server.start();
  await Promise.all([desk.reload(), phone.reload()]);
  for (const page of [desk, phone]) {
    await expect(card(page)).toContainText(/Cora Zoë.*\(415\) 555-0132/);
    await expect(card(page)).not.toContainText('Waiting to send');
  }

  await button(desk, 'Edit Profile').click();
  await field(desk, 'First name').fill('Corinne');
  await user.ok('PUT', '/api/users/profile', { phone: '555-123-4567' });
  await expect(field(desk, 'Phone (optional)')).toHaveValue('(555) 123-4567');
  await button(desk, 'Save Changes').click();
  await expect(card(phone)).toContainText(/Corinne Zoë.*\(555\) 123-4567/);
});

test('payment preferences reach the form for a new task', async ({ server, open }) => {
  const user = await signUp(server.url, 'Cora');
  const { page } = await open(user);
  await page.goto('/profile');
  await page.getByRole('link', { name: /^Payments/ }).click();
  await tick(page, 'Zelle').check();
  await field(page, 'Another method').fill(' Wire ');
  await field(page, 'Payment terms').fill('Net 7');
  await field(page, 'Deposit').fill('120');
  await button(page, 'Save Preferences').click();
  await expect(field(page, 'Deposit')).toHaveAccessibleDescription(/from 0 to 100/);
  await field(page, 'Deposit').fill('20');
  await button(page, 'Save Preferences').click();
  await expect(page.getByText('Profile updated')).toBeVisible();
  expect(await user.ok('GET', '/api/auth/user')).toMatchObject({ depositPercentage: 20 });

  await page.goto('/post-task');
  await unfoldOption(page, 'More options');
  await page.getByText('Zelle, Wire, Net 7').click();
  await expect(tick(page, 'Zelle')).toBeChecked();
  await expect(button(page, 'Remove Wire')).toBeVisible();
  await expect(field(page, 'Payment terms')).toHaveValue('Net 7');
});
