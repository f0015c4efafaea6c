import { signUp } from '../support/api-client';
import { query } from '../support/database';
import { PHONE } from '../support/screen-sizes';
import { button, choice, field, syncStatus, toggleFold } from '../support/steps';
import { expect, test } from './fixtures';

test('privacy, a report and a block made with the server stopped take effect when it is back', async ({
  server,
  open,
}) => {
  const [me, other] = await Promise.all(
    ['Cora', 'Otto'].map((name) => signUp(server.url, name, { phone: '415 555 0132' })),
  );
  await other.postTask({ title: 'Buy gift cards' });
  const [{ page }, { page: theirs }] = [await open(me, PHONE), await open(other)];
  await theirs.goto(`/profile/${me.id}`);
  await expect(theirs.getByRole('heading', { name: 'Cora Sample' })).toBeVisible();
  await expect(theirs.getByText('(415) 555-0132')).toBeHidden();

  await page.goto('/profile?tab=settings');
  await toggleFold(page, 'Privacy');
  const save = button(page, 'Save Privacy Settings');
  const pick = (group, name) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
  await expect(save).toBeDisabled();
  await pick('Phone visibility', 'Public');
  await save.click();
  await expect(theirs.getByRole('link', { name: '(415) 555-0132' })).toBeVisible();

  await server.stop();
  await pick('Profile visibility', 'Private');
  await save.click();
  await expect(page.getByRole('form', { name: 'Privacy' })).toContainText('Waiting to send');
  await server.start();
  await expect(theirs.getByText('Cora Sample keeps their profile private')).toBeVisible();

  await page.goto(`/profile/${other.id}`);
  const choose = async (name) => {
    await button(page, 'More options').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose('Report This Person');
  await button(page, 'Send Report').click();
  await expect(choice(page, 'Reason')).toHaveAttribute('aria-invalid', 'true');
  await server.stop();
  await choice(page, 'Reason').selectOption('Spam or scam');
  await field(page, 'Details (optional)').fill('Asks for gift cards');
  await button(page, 'Send Report').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect(page.getByText('Buy gift cards')).toBeVisible();
  await choose('Block This Person');
  await button(page.getByRole('alertdialog'), 'Block').click();
  await expect(page.getByText('You have blocked this person')).toBeVisible();
  await expect(page.getByText('Buy gift cards')).toBeHidden();
  await server.start();
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  expect(await query(server.env.DATABASE_URL, 'select details from report')).toEqual([
    { details: 'Asks for gift cards' },
  ]);
  expect((await other.request('POST', '/api/messages', { receiverId: me.id, content: 'Hi' })).status).toBe(
    403,
  );

  await page.goto('/browse');
  await expect(page.getByRole('heading', { name: /No .*tasks/i })).toBeVisible();
  await page.goto('/profile?tab=settings');
  await toggleFold(page, 'Blocked people');
  await button(page, 'Unblock Otto Sample').click();
  await expect(page.getByText('You have blocked nobody.')).toBeVisible();
  await page.getByRole('link', { name: 'Diagnostics' }).click();
  await button(page, 'Test Connection').click();
  await expect(page.getByText(/The server answered in \d+ ms/)).toBeVisible();
  await page.goto('/browse');
  await expect(page.getByRole('article', { name: 'Buy gift cards' })).toBeVisible();
});
