import { signUpAdmin } from '../support/admin';
import { PASSWORD } from '../support/api-client';
import { MAIL_FIXTURES } from '../support/mail-fixture';
import { PHONE } from '../support/screen-sizes';
import { button, choice, chooseCategory, field, link, submit } from '../support/steps';
import { expect, expectSound, test as base } from './fixtures';

const REAL_ESTATE = /real estate|tenant|move-in|property condition|escrow|closing|staging|listing|buyer/i;

const test = base.extend(MAIL_FIXTURES);

test('an operator sets up her terms, and a member accepts them and their change', async ({
  server,
  open,
}) => {
  const admin = await signUpAdmin(server);
  const { page } = await open(admin, PHONE);
  await page.goto('/admin');
  await button(page, 'Send a Test').click();
  await expect(page.getByText(`A test message is on its way to ${admin.email}.`)).toBeVisible();
  await expectSound(page, 'the set-up list');
  await link(page, 'Start: Terms and privacy').click();
  await field(page, 'Terms of Service (English)').fill('# Gates\nShut <b>every</b> gate.');
  await page.reload();
  await button(page, 'Save').click();
  await expect(page.getByText('Settings saved')).toBeVisible();
  await expectSound(page, 'the terms');

  const { page: member, context } = await open(null, PHONE);
  await member.goto('/signup');
  await field(member, 'First name').fill('Nia');
  await field(member, 'Email').fill('nia@example.com');
  await field(member, 'Password').fill(PASSWORD);
  await field(member, 'Confirm password').fill(PASSWORD);
  await button(member, 'Terms of Service').click();
  await expect(member.getByRole('dialog')).toContainText('Shut <b>every</b> gate.');
  await submit(member, 'Close');
  await button(member, 'Create Account').click();
  await member.getByRole('radio', { name: 'Task Creator' }).check();
  await button(member, 'Get Started').click();
  await expect(member.getByRole('heading', { name: 'Post a New Task' })).toBeVisible();
  await expect(button(member, 'Review')).toHaveCount(0);

  await admin.ok('PATCH', '/api/admin/settings', { terms: 'Leave gates as you find them.' });
  await expect(member.getByText('Our terms have changed.')).toBeVisible();
  await context.setOffline(true);
  await member.reload();
  await button(member, 'Review').click();
  await expect(member.getByRole('dialog')).toContainText('Leave gates as you find them.');
  await submit(member, 'I Accept');
  await expect(button(member, 'Review')).toHaveCount(0);
  await context.setOffline(false);
  await expect
    .poll(async () => (await admin.ok('GET', '/api/admin/users?search=nia@'))[0].acceptedTerms)
    .toMatchObject([{ version: 1 }, { version: 2 }]);

  await test.step('she is told of a change made meanwhile, replaces it, and reads that in the log', async () => {
    await page.goto('/admin?tab=settings');
    await field(page, 'Marketplace name').fill('Fieldhand');
    await admin.ok('PATCH', '/api/admin/settings', { name: 'Farmhand' });
    await button(page, 'Save').click();
    await expect(page.getByText('Another admin has just changed this.')).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByText('Settings saved')).toBeVisible();
    await page.getByRole('tab', { name: 'Audit Log' }).click();
    await expect(page.getByRole('main')).toContainText('Marketplace name: Farmhand → Fieldhand');
  });

  await test.step('she replaces the categories, and no screen speaks of real estate', async () => {
    await member.goto('/post-task');
    await page.goto('/admin?tab=settings&section=categories');
    await button(page, 'Retire All: Real Estate').click();
    await field(page, 'Add a group').fill('Field Work');
    await field(page, 'Add a group').press('Enter');
    await field(page, 'Add to Field Work').fill('Fencing, Harvest');
    await field(page, 'Add to Field Work').press('Enter');
    await button(page, 'Move up: Harvest').click();
    await button(page, 'Edit: Fencing').click();
    await field(page, 'Name (Spanish)').fill('Cercas');
    await expectSound(page, 'the categories');
    await button(page, 'Save').click();
    await expect(page.getByText('Settings saved')).toBeVisible();

    await chooseCategory(member, 'Harvest');
    await choice(member, 'Category').fill('cercas');
    await expect(member.getByRole('listbox').getByRole('option')).toHaveText(['Fencing']);
    for (const [path, sign] of [
      ['/post-task', 'Cleaning'],
      ['/templates', 'Cleaning'],
      ['/help/safety', 'Keep deposits small'],
    ] as const) {
      await member.goto(path);
      await expect(member.getByRole('main')).toContainText(sign);
      await expect(member.getByRole('main')).not.toContainText(REAL_ESTATE);
    }
    const { page: visitor } = await open(null, PHONE);
    await visitor.goto('/');
    await expect(visitor.getByRole('main')).toContainText('Two helpers');
    await expect(visitor.getByRole('main')).not.toContainText(REAL_ESTATE);
  });
});
