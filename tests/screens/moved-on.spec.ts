import { PASSWORD, signUp } from '../support/api-client';
import { button, choice, confirm, field, syncStatus } from '../support/steps';
import { expect, test } from './fixtures';

test('screens follow a block, a deleted account and a move to another town', async ({ server, open }) => {
  const [cora, dan, eve] = await Promise.all(['Cora', 'Dan', 'Eve'].map((name) => signUp(server.url, name)));
  const mine = await cora.postTask({ streetAddress: '12 Elm St, Austin, TX', accessNotes: 'Lockbox 4471' });
  const theirs = await dan.postTask({ title: 'Clear a gutter' });
  await cora.placeBid(theirs.id);
  await dan.ok('DELETE', `/api/tasks/${theirs.id}`);
  await dan.ok('POST', `/api/tasks/${theirs.id}/reopen`, {});
  await eve.ok('POST', '/api/messages', { receiverId: cora.id, content: 'Hello' });
  await eve.ok('POST', '/api/account/delete', { password: PASSWORD });
  const { page } = await open(cora);

  await page.goto('/my-bids');

  await expect(page.getByText('Clear a gutter')).toBeVisible();
  await cora.ok('POST', `/api/users/${dan.id}/block`);
  await expect(page.getByText('Clear a gutter')).toBeHidden();

  await page.goto(`/messages?user=${eve.id}`);
  await expect(page.getByText('This person has deleted their account.')).toBeVisible();
  await expect(field(page, 'Message')).toBeHidden();

  await page.goto(`/task/${mine.id}`);
  await button(page, 'Edit Task').click();
  await choice(page, 'Location').fill('Dallas, TX');
  await field(page, 'Title').click();
  await expect(page.getByText(/Moving there removes/)).toBeVisible();

  await page.goto(`/post-task?duplicate=${mine.id}`);
  await choice(page, 'Location').fill('Dallas, TX');
  await expect(page.getByText('Autosaved on this device.')).toBeVisible();
  await page.reload();
  await expect(field(page, 'Street address (optional)')).toHaveValue('12 Elm St, Austin, TX');
  await button(page, 'Post Task').click();
  await expect(page.getByText(/This street is not in Dallas/).first()).toBeVisible();
});

test('a refused accept is no longer offered once its task was cancelled and reopened', async ({
  server,
  open,
}) => {
  const [cora, dan] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask();
  const bid = await dan.placeBid(task.id, { amount: 70 });
  await dan.ok('POST', `/api/bids/${bid.id}/counter`, { amount: 50 });
  const { page, context } = await open(cora);
  await page.goto(`/task/${task.id}`);
  await expect(button(page, 'Accept Counter-offer')).toBeVisible();
  await context.setOffline(true);
  await confirm(page, 'Accept Counter-offer');
  await expect(syncStatus(page)).toHaveAccessibleName(/1 waiting/);
  await dan.ok('POST', `/api/bids/${bid.id}/counter`, { amount: 60 });
  await context.setOffline(false);
  const again = button(page, 'Confirm and Send at $60');
  await expect(again).toBeVisible();

  await dan.ok('DELETE', `/api/bids/${bid.id}/counter`);
  await cora.ok('DELETE', `/api/tasks/${task.id}`);
  await cora.ok('POST', `/api/tasks/${task.id}/reopen`, {});

  await expect(again).toBeHidden();
  await page.reload();
  await expect(page.getByRole('article').filter({ hasText: 'Not sent' })).toBeVisible();
  expect(again.atMostOne()).toBeUndefined();
});
