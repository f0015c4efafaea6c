import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import {
  button,
  choice,
  confirm,
  field,
  fillBid,
  fillTask,
  link,
  moreActions,
  myBid,
} from '../support/steps';
import { expect, test } from './fixtures';
import type { Locator } from './harness/locator';

const message = (dialog: Locator) => field(dialog, 'Message (optional)');

async function openTask(url: string, doerProfile = {}) {
  const [creator, doer] = await Promise.all([signUp(url, 'Cora'), signUp(url, 'Dev', doerProfile)]);
  const task = await creator.postTask();
  return { creator, doer, task, path: `/task/${task.id}` };
}

test('a task form explains bad input at its field, keeps its text, and posts once', async ({
  server,
  open,
}) => {
  const creator = await signUp(server.url, 'Cora');
  const { page } = await open(creator, PHONE);
  await page.goto('/post-task');
  await expect(choice(page, 'Location')).toHaveValue('Austin, TX');

  await fillTask(page, '2,4');
  await button(page, 'Post Task').click();
  await expect(field(page, 'Budget')).toHaveAccessibleDescription(/Use a point for cents/);
  await expect(field(page, 'Budget')).toBeFocused();

  await field(page, 'Budget').fill('$1,250.50');
  await choice(page, 'Location').fill('Springfield');
  await expect(page.getByRole('option', { name: 'Springfield, IL' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Post Task').click();
  await expect(choice(page, 'Location')).toHaveAccessibleDescription(/Which one do you mean\?/);
  await expect(choice(page, 'Location')).toBeFocused();
  await expect(choice(page, 'Location'), 'no list covers the reason').toHaveAttribute(
    'aria-expanded',
    'false',
  );

  await page.reload();
  await expect(field(page, 'Description')).toHaveValue('Listo 👍🏽 Zoë <b>100%</b>');
  await choice(page, 'Location').fill('Springfield, I');
  await page.getByRole('option', { name: 'Springfield, IL' }).click();
  await button(page, 'Post Task').dblclick();
  await expect(page.getByText('Task posted!')).toBeVisible();
  await expect(page.getByRole('article', { name: 'Stage a bungalow' })).toContainText('$1,250.50');
  expect(await creator.ok('GET', '/api/my-tasks')).toMatchObject([
    { budget: '1250.50', location: 'Springfield, IL' },
  ]);

  await page.goto('/post-task');
  await expect(field(page, 'Title')).toHaveValue('');
});

test('an open bid form shows an edit of the task, and outlives the task', async ({ server, open }) => {
  const { creator, doer, task } = await openTask(server.url);
  const { page } = await open(doer);
  await page.goto('/browse');
  await button(page, 'Place Bid').click();
  const dialog = await fillBid(page, '150');
  const changes = dialog.getByRole('table', { name: 'What changed' });

  await creator.ok('PATCH', `/api/tasks/${task.id}`, { description: 'Check the roof as well.' });
  await expect(changes).toContainText('Check the roof as well.');
  await button(dialog, 'Submit Bid').click();
  await expect(dialog.getByText('The task was edited after you saw it.')).toBeVisible();

  await page.reload();
  await button(page, 'Place Bid').click();
  await expect(changes).toContainText('Check the north wall for damp.');
  await button(dialog, 'Agree to the Changes').click();
  await expect(changes).toBeHidden();

  await creator.ok('DELETE', `/api/tasks/${task.id}`);
  await expect(dialog.getByText('This task has been canceled.')).toBeVisible();
  await expect(message(dialog)).toHaveValue('I have a moisture meter.');
  expect(await doer.ok('GET', '/api/my-bids')).toEqual([]);
});

test('after an edit, a bid can be accepted once its doer confirms it', async ({ server, open }) => {
  const { creator, doer, task, path } = await openTask(server.url);
  await doer.placeBid(task.id, { needsSiteVisit: true, siteVisitCost: '25' });
  const [{ page: cora }, { page: dev }] = [await open(creator), await open(doer, PHONE)];
  await Promise.all([cora.goto(path), dev.goto(path)]);

  await button(cora, 'Edit Task').click();
  await field(cora, 'Description').fill('Check the roof as well.');
  await creator.ok('PATCH', `/api/tasks/${task.id}`, { budget: '300' });
  await button(cora, 'Save Changes').click();
  await expect(cora.getByText('You can accept it once Dev confirms it.')).toBeVisible();
  await expect(button(cora, 'Accept Bid')).toBeHidden();

  await expect(myBid(dev)).toContainText('Check the roof as well.');
  await expect(dev.getByRole('region', { name: 'At a glance' })).toContainText('$300');
  await button(dev, 'Confirm Bid').click();

  await confirm(cora, 'Accept Bid');
  for (const page of [cora, dev]) {
    await expect(page.getByRole('region', { name: 'Agreement' })).toContainText(
      /Total\$175\.00Platform fee \(3%\)\$4\.50/,
    );
  }
});

test('an accept names the offer that was on screen, and is pending until the server has it', async ({
  server,
  open,
}) => {
  const { creator, doer, task, path } = await openTask(server.url);
  const bid = await doer.placeBid(task.id);
  await (await signUp(server.url, 'Rita')).placeBid(task.id);
  const { page } = await open(creator);
  await page.goto(path);
  const from = (name: string) => page.getByRole('article', { name: `Bid from ${name} Sample` });
  const dialog = page.getByRole('alertdialog');

  await button(from('Dev'), 'Accept Bid').click();
  await doer.ok('PATCH', `/api/bids/${bid.id}`, { amount: '190' });
  await expect(dialog.getByRole('table', { name: 'What changed' })).toContainText('$190');
  await button(dialog, 'Accept Bid').click();
  await expect(dialog).toContainText('The bid was edited after you saw it.');

  await button(dialog, 'Use the New Offer').click();
  await expect(dialog).toContainText('Total$190.00');
  await server.stop();
  await button(dialog, 'Accept Bid').click();
  await expect(from('Dev')).toContainText('Accept pending');
  await expect(button(from('Rita'), 'Accept Bid')).toBeDisabled();
  await server.start();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Agreement' })).toContainText('You hired Dev Sample.');
});

test('a doer edits, withdraws and bids again, and learns that the task was cancelled', async ({
  server,
  open,
}) => {
  const { creator, doer, task, path } = await openTask(server.url);
  await doer.placeBid(task.id);
  const { page: dev } = await open(doer, PHONE);
  await dev.goto(path);

  await button(dev, 'Edit Bid').click();
  await field(dev, 'Bid amount').fill('140');
  await button(dev, 'Save Changes').click();
  await expect(myBid(dev)).toContainText('$140');
  await confirm(dev, 'Withdraw Bid');
  await expect(myBid(dev)).toContainText('Withdrawn');
  await button(dev, 'Place a Bid').click();
  await button(await fillBid(dev, '120'), 'Submit Bid').click();
  await expect(myBid(dev)).toContainText(/Sent\$120/);

  const { page: cora } = await open(creator);
  await cora.goto(path);
  await moreActions(cora, 'Cancel Task');
  await button(cora.getByRole('alertdialog'), 'Cancel Task').click();
  await expect(cora.getByText('Canceled', { exact: true })).toBeVisible();
  await expect(button(cora, 'Edit Task')).toBeHidden();
  await expect(myBid(dev)).toContainText('This task has been canceled.');
  await expect(button(dev, 'Place a Bid')).toBeHidden();
});

test('a refused bid opens in its form again, and replaces the refusal when sent', async ({
  server,
  open,
}) => {
  const { creator, doer, task, path } = await openTask(server.url);
  const { page } = await open(doer);
  await page.goto(path);
  await button(page, 'Place a Bid').click();
  const dialog = await fillBid(page, '150');
  await server.stop();
  await button(dialog, 'Submit Bid').click();
  await expect(myBid(page)).toContainText('Waiting to send');

  await page.close();
  await server.start();
  await creator.ok('PATCH', `/api/tasks/${task.id}`, { description: 'Check the roof as well.' });
  await page.goto(path);
  const main = page.getByRole('main');
  await main.getByRole('link', { name: 'Edit and Send Again' }).click();
  const again = page.getByRole('dialog', { name: 'Place a Bid' });
  await expect(message(again)).toHaveValue('I have a moisture meter.');
  await expect(again.getByRole('table', { name: 'What changed' })).toContainText('Check the roof as well.');
  await button(again, 'Agree to the Changes').click();
  await field(again, 'Bid amount').fill('210');
  await button(again, 'Submit Bid').click();
  await expect(myBid(page)).toContainText(/Sent\$210/);
  await expect(main.getByText('Not sent')).toBeHidden();
});

test('a user whose type forbids an action can switch it', async ({ server, open }) => {
  const { task, doer: creatorOnly } = await openTask(server.url, { userType: 'creator' });
  const { page } = await open(creatorOnly);
  await page.goto('/browse');
  await expect(link(page, 'View Details')).toBeVisible();
  await expect(button(page, 'Place Bid')).toHaveCount(0);
  await page.goto(`/task/${task.id}?bid`);
  await button(page.getByRole('dialog', { name: 'Unable to bid' }), 'Switch to Creator & Doer').click();
  await expect(field(page, 'Bid amount')).toBeVisible();
  await expect(page.getByText('Profile updated')).toBeVisible();

  await creatorOnly.ok('PUT', '/api/users/type', { userType: 'doer' });
  await page.goto('/post-task');
  await expect(page.getByRole('heading', { name: 'Unable to post tasks' })).toBeVisible();
  await page.getByRole('link', { name: 'Go to Profile Settings' }).click();
  await page.getByRole('radio', { name: 'Both' }).click();
  await expect(page.getByRole('tab')).toHaveCount(4);
  await page.goBack();
  await expect(field(page, 'Title')).toBeVisible();
});

test('filters and the sort live in the address, and an unknown task says so', async ({ server, open }) => {
  const { creator, doer } = await openTask(server.url);
  await creator.postTask({ title: 'Deliver keys', category: 'Delivery', budget: '50', location: 'Remote' });
  const { page } = await open(doer);
  const titles = page.getByRole('article').getByRole('heading');
  await page.goto('/browse?budget=nonsense');
  await expect(titles).toHaveText(['Deliver keys', 'Inspect a basement']);

  await choice(page, 'Sort by').selectOption('Highest budget');
  await expect(titles).toHaveText(['Inspect a basement', 'Deliver keys']);
  await field(page, 'Location').pressSequentially('AUSTIN');
  await expect(titles).toHaveText(['Inspect a basement']);
  await choice(page, 'Budget').selectOption('$50 to under $200');
  await page.reload();
  await expect(page.getByText('No tasks found matching your criteria.')).toBeVisible();
  await button(page, 'Show All Tasks').click();
  await expect(titles).toHaveText(['Inspect a basement', 'Deliver keys']);

  await page.goto('/task/no-such-task');
  await expect(page.getByText('Task not found.')).toBeVisible();
});

test('a bid that another device beat to it can be sent as an edit of that one', async ({ server, open }) => {
  const { doer, task, path } = await openTask(server.url);
  const { page, context } = await open(doer, PHONE);
  await page.goto(path);
  await button(page, 'Place a Bid').click();
  const dialog = await fillBid(page, '88.50');
  await context.setOffline(true);
  await button(dialog, 'Submit Bid').click();
  await expect(myBid(page)).toContainText('Waiting to send');
  await doer.placeBid(task.id, { amount: 40 });
  await context.setOffline(false);

  await page.getByRole('link', { name: 'Edit and Send Again' }).click();
  await expect(field(page.getByRole('dialog'), 'Bid amount')).toHaveValue('88.50');
  await field(page.getByRole('dialog'), 'Bid amount').press('Enter');
  await expect.poll(() => doer.ok('GET', '/api/my-bids')).toMatchObject([{ amount: '88.50' }]);
});
