import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button } from '../support/steps';
import type { Page } from './harness/page';
import { expect, test } from './fixtures';

const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });
const card = (page: Page, title: string) => page.getByRole('listitem', { name: title, exact: true });
const statusTabs = (page: Page) => page.getByRole('tablist', { name: /status$/ }).getByRole('tab');
const confirm = (page: Page, name: string) =>
  page.getByRole('alertdialog').getByRole('button', { name }).click();

test('a creator accepts a bid from the list, and both sides see their counts move', async ({
  server,
  open,
}) => {
  const ana = await signUp(server.url, 'Ana');
  const ben = await signUp(server.url, 'Ben', { userType: 'doer' });
  const task = await ana.postTask();
  await ben.placeBid(task.id);
  for (const name of ['Cy', 'Dee', 'Eli']) await (await signUp(server.url, name)).placeBid(task.id);
  const [{ page: creator }, { page: doer }] = [await open(ana), await open(ben, PHONE)];
  await Promise.all([creator.goto('/my-tasks-and-bids'), doer.goto('/my-tasks-and-bids')]);

  await expect(statusTabs(doer)).toHaveText(['Pending 1', 'Accepted 0', 'Rejected 0', 'Withdrawn 0']);
  await expect(doer.getByRole('heading', { level: 1 })).toHaveText('My Bids');
  await expect(doer.getByRole('tablist', { name: 'Tasks or bids' })).toHaveCount(0);
  for (const text of ['$150', 'Budget $200', 'Just now', 'moisture meter', 'Ana Sample'])
    await expect(card(doer, task.title)).toContainText(text);

  await expect(statusTabs(creator)).toHaveText(['Open 1', 'Active 0', 'Completed 0', 'Closed 0']);
  const bids = card(creator, task.title).getByRole('listitem', { name: /^Bid from/ });
  await expect(bids).toHaveText([/Eli/, /Dee/, /Cy/]);
  await creator.getByRole('button', { name: 'Show all 4 bids' }).click();
  await card(creator, 'Bid from Ben Sample').getByRole('button', { name: 'Accept Bid' }).click();
  await confirm(creator, 'Accept Bid');

  await expect(creator.getByText('No open tasks yet.')).toBeVisible();
  await tab(creator, 'Active 1').click();
  await creator.reload();
  await expect(bids).toHaveText([/Ben Sample.*Accepted/]);

  await tab(doer, 'Accepted 1').click();
  await card(doer, task.title).getByRole('link', { name: 'Message' }).click();
  await expect(doer.getByRole('heading', { name: 'Ana Sample' })).toBeVisible();
  await doer.goBack();
  await expect(tab(doer, 'Accepted 1')).toHaveAttribute('aria-selected', 'true');
});

test('a bid asks to be confirmed after an edit, and stays reachable once withdrawn', async ({
  server,
  open,
}) => {
  const [ana, ben] = [await signUp(server.url, 'Ana'), await signUp(server.url, 'Ben')];
  const task = await ana.postTask();
  await ben.placeBid(task.id);
  const { page } = await open(ben);
  await page.goto('/my-tasks-and-bids?tab=bids');
  await ana.ok('PATCH', `/api/tasks/${task.id}`, { description: 'Check all four walls.' });
  await page.getByRole('link', { name: 'Review and Confirm' }).click();
  await expect(page.getByRole('button', { name: /^Confirm/ })).toBeVisible();

  await page.goBack();
  await card(page, task.title).getByRole('button', { name: 'Withdraw Bid' }).click();
  await confirm(page, 'Withdraw Bid');
  await tab(page, 'Withdrawn 1').click();
  await expect(card(page, task.title)).toContainText('Withdrawn');
  await expect(card(page, task.title).getByRole('link', { name: 'Message' })).toHaveCount(0);
});

test('tasks come a page at a time, and one cancelled offline waits under Closed', async ({
  server,
  open,
}) => {
  const ana = await signUp(server.url, 'Ana');
  const oldest = await ana.postTask({ title: 'Inspect unit 1' });
  for (let n = 2; n <= 22; n++) await ana.postTask({ title: `Inspect unit ${n}` });
  const { page } = await open(ana, PHONE);
  await page.goto('/my-tasks-and-bids');
  await expect(tab(page, 'Open 22')).toBeVisible();
  const titles = page.getByRole('list', { name: 'My tasks' }).getByRole('heading');
  await expect(titles).toHaveCount(20);
  await page.getByRole('button', { name: 'Show More' }).click();
  await expect(titles).toHaveCount(22);
  await (await signUp(server.url, 'Ben')).placeBid(oldest.id);
  await expect(card(page, oldest.title)).toContainText(/1 bid.*Ben Sample/);

  await server.stop();
  await card(page, oldest.title).getByRole('button', { name: 'Cancel Task' }).click();
  await confirm(page, 'Cancel Task');
  await tab(page, 'Closed 1').click();
  await expect(card(page, oldest.title)).toContainText(/Canceled.*Waiting to send/);
  await server.start();
  await expect(card(page, oldest.title)).not.toContainText('Waiting to send');
});

test('a bid that comes back refused is listed, with its words', async ({ server, open }) => {
  const [ana, ben] = [await signUp(server.url, 'Ana'), await signUp(server.url, 'Ben')];
  const task = await ana.postTask();
  const { page, context } = await open(ben, PHONE);
  await page.goto('/browse');
  await page.getByRole('button', { name: 'Place Bid' }).click();
  await context.setOffline(true);
  await page.getByLabel('Bid amount').fill('175');
  await page.getByLabel('Estimated time').selectOption('Same day');
  await page.getByRole('button', { name: 'Submit Bid' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await ana.ok('DELETE', `/api/tasks/${task.id}`);
  await context.setOffline(false);

  await page.goto('/my-tasks-and-bids');
  await expect(page.getByRole('main').getByRole('article')).toContainText(/Not sent.*175/);
});

test('a creator is not led to bid, and keeps the bids from before she switched', async ({ server, open }) => {
  const [ana, ben] = [
    await signUp(server.url, 'Ana', { userType: 'creator' }),
    await signUp(server.url, 'Ben'),
  ];
  const task = await ben.postTask();
  const { page } = await open(ana, PHONE);
  await page.goto(`/task/${task.id}`);
  await button(page, 'Want to Do This Task?').click();
  await expect(page.getByText('Unable to bid')).toBeVisible();
  await expect(button(page, 'Place a Bid')).toHaveCount(0);

  await page.goto('/my-tasks-and-bids?tab=bids');
  await expect(page.getByText('No open tasks yet.')).toBeVisible();
  await expect(page.getByRole('tablist', { name: 'Tasks or bids' })).toHaveCount(0);

  await ana.ok('PUT', '/api/users/profile', { userType: 'both' });
  await ana.placeBid(task.id);
  await ana.ok('PUT', '/api/users/profile', { userType: 'creator' });
  await page.reload();
  await expect(tab(page, 'My Bids 1')).toHaveAttribute('aria-selected', 'true');
  await expect(card(page, task.title)).toContainText('$150');
});
