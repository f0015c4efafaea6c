import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, field, link, toggleFold } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('a link leads a contractor through sign-up to a private task, and a token is made and revoked', async ({
  server,
  open,
}) => {
  const cora = await signUp(server.url, 'Cora');
  const first = await cora.postTask({ title: 'Mow', inviteByLink: true });
  const { page } = await open(cora, PHONE);
  await page.goto(`/post-task?duplicate=${first.id}`);
  await expect(page.getByText('Private, by a link')).toBeVisible();
  await button(page, 'Post Task').click();
  await button(page, 'Get the Link').click();
  const { pathname, search } = new URL(await field(page, 'Link for your contractor').inputValue());
  await expectSound(page, 'Link');

  const { page: lou } = await open(null, PHONE);
  await lou.goto(pathname + search);
  await expect(lou.getByRole('heading', { level: 1 })).toHaveText('Cora invited you');
  await expectSound(lou, 'Join');
  await link(lou.getByRole('main'), 'Sign Up FREE').click();
  await field(lou, 'First name').fill('Lou');
  await field(lou, 'Email').fill('lou@example.com');
  for (const label of ['Password', 'Confirm password']) await field(lou, label).fill(PASSWORD);
  await button(lou, 'Create Account').click();
  await button(lou, 'View the Task').click();
  await expect(button(lou, 'Take Task')).toBeVisible();
  await expect(page.getByText('Waiting for Lou')).toBeVisible();

  await page.goto('/settings');
  await toggleFold(page, 'Your data');
  await button(page, 'New Token').click();
  await field(page.getByRole('dialog'), 'Name').fill('Books');
  await page.getByRole('dialog').getByLabel('Your password', { exact: true }).fill(PASSWORD);
  await button(page, 'Make Token').click();
  const headers = { authorization: `Bearer ${await field(page, 'Your token').inputValue()}` };
  const status = async () => (await fetch(`${server.url}/api/my-tasks`, { headers })).status;
  expect(await status()).toBe(200);
  await button(page.getByRole('dialog'), 'Close').click();
  await button(page, 'Revoke Books').click();
  await expect.poll(status).toBe(401);
});
