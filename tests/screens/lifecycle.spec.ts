import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import {
  button,
  confirm,
  field,
  fillBid,
  fillTask,
  link,
  moreActions,
  myBid,
  region,
  review,
  submit,
  syncStatus,
} from '../support/steps';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

const nextStep = (page: Page) => region(page, 'Next step');
const bidFrom = (page: Page, name: string) => page.getByRole('article', { name: `Bid from ${name} Sample` });
const card = (page: Page, title: string) => page.getByRole('listitem', { name: title, exact: true });

test('a job goes from posting to both reviews on phones, and the doer works offline', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all([
    signUp(server.url, 'Cora'),
    signUp(server.url, 'Dev', { preferredPaymentMethods: ['Zelle'], depositPercentage: 20 }),
  ]);
  const [{ page: creator }, { page: doer, context }] = [await open(cora, PHONE), await open(dev, PHONE)];
  await Promise.all([creator.goto('/post-task'), doer.goto('/browse')]);
  await fillTask(creator, '300');
  await button(creator, 'Post Task').click();
  await link(creator, 'Stage a bungalow').click();
  await button(creator, 'Add Address').click();
  await field(creator, 'Street address (optional)').fill('12 Pecan Street');
  await submit(creator, 'Save Address');

  await link(doer, 'Stage a bungalow').click();
  await button(doer, 'Place a Bid').click();
  await fillBid(doer, '280');
  await submit(doer, 'Submit Bid');
  await expect(bidFrom(creator, 'Dev')).toContainText(/20%.*Zelle/);
  await expect(region(doer, 'Address')).toBeHidden();
  await confirm(creator, 'Accept Bid');
  await expect(region(doer, 'Address')).toContainText('12 Pecan Street');

  await context.setOffline(true);
  await button(doer, 'Start Work').click();
  await expect(nextStep(doer)).toContainText('Work is under way');
  await doer.reload();
  await confirm(doer, 'Mark as Done');
  await expect(nextStep(doer)).toContainText('Waiting for Cora to confirm');
  await expect(region(doer, 'History').getByText('Waiting to send')).toHaveCount(2);
  await expect(nextStep(creator)).toContainText('Waiting for Dev to start');
  await context.setOffline(false);

  await expect(nextStep(creator)).toContainText(/Dev marked the work as done.*completes by itself on/);
  await creator.goto('/my-tasks?status=active');
  await expect(card(creator, 'Stage a bungalow')).toContainText('Awaiting your confirmation');
  await link(creator, 'Today, 1 waiting for you').click();
  await link(creator, 'Finished work to confirm Stage a bungalow').click();
  await confirm(creator, 'Confirm Completion');
  await review(creator, '4 stars', 'Tidy and on time.');
  await expect(region(creator, 'Reviews')).toContainText('stays hidden until Dev has reviewed you too');
  await expect(syncStatus(creator)).toHaveAccessibleName(/Up to date/);
  await expect(button(doer, 'Write a Review')).toBeVisible();
  await expect(doer.getByText('Tidy and on time.')).toBeHidden();

  await review(doer, '5 stars', 'Clear brief.');
  await expect(doer.getByRole('group', { name: 'Review from Cora Sample' })).toContainText(
    'Tidy and on time.',
  );
  await expect(creator.getByRole('group', { name: 'Review from Dev Sample' })).toContainText('Clear brief.');
  await expect(
    region(creator, 'At a glance').getByRole('img', { name: 'Rated 4 out of 5, 1 review' }),
  ).toBeVisible();
});

test('a job is sent back, called off and reopened, and the new bids are compared', async ({
  server,
  open,
}) => {
  const [cora, dev, rita, sam] = await Promise.all(
    ['Cora', 'Dev', 'Rita', 'Sam'].map((name) => signUp(server.url, name)),
  );
  const task = await cora.postTask({ streetAddress: '12 Pecan Street' });
  const path = `/task/${task.id}`;
  await cora.ok('POST', `/api/bids/${(await dev.placeBid(task.id)).id}/accept`);
  await dev.ok('POST', `/api/tasks/${task.id}/finish`);
  const [{ page: creator }, { page: doer }] = [await open(cora), await open(dev, PHONE)];
  await Promise.all([creator.goto(path), doer.goto(path)]);

  await button(creator, 'Ask for Changes').click();
  await button(creator.getByRole('dialog'), 'Ask for Changes').click();
  await expect(field(creator, 'What needs changing')).toHaveAccessibleDescription(/required/);
  await field(creator, 'What needs changing').fill('The south wall is missing.');
  await creator.reload();
  await button(creator, 'Ask for Changes').click();
  await expect(field(creator, 'What needs changing')).toHaveValue('The south wall is missing.');
  await submit(creator, 'Ask for Changes');
  await expect(nextStep(doer)).toContainText(/Cora asked for changes.*The south wall is missing\./);

  await button(creator, 'Edit Address').click();
  await field(creator, 'Access notes (optional)').fill('Lockbox 4417');
  await submit(creator, 'Save Address');
  await expect(region(doer, 'Address')).toContainText(/12 Pecan Street.*Lockbox 4417/);
  await moreActions(doer, 'Call Off');
  await field(doer, 'Reason').fill('My van broke down.');
  await submit(doer, 'Call Off');
  await expect(region(creator, 'Called-off agreement')).toContainText(
    /Dev Sample called it off.*My van broke down\./,
  );
  await expect(region(doer, 'Address')).toBeHidden();
  expect(JSON.stringify(await dev.ok('GET', `/api/tasks/${task.id}`))).not.toContain('Pecan');
  await creator.goto('/my-tasks?status=completed');
  await expect(creator.getByRole('tab')).toHaveText(['Open 0', 'Active 0', 'Completed 1']);
  await expect(card(creator, task.title)).toContainText('Called off');

  await link(creator, 'View Details').click();
  await button(creator, 'Reopen').click();
  await creator.getByRole('radio', { name: 'Tomorrow' }).check();
  await submit(creator, 'Reopen');
  await button(doer, 'Place a Bid').click();
  await fillBid(doer, '175');
  await doer.keyboard.press('Escape');
  await rita.placeBid(task.id, {
    amount: 140,
    needsSiteVisit: true,
    siteVisitCost: 40,
    estimatedTime: 'Within 2 hours',
  });
  await sam.placeBid(task.id, { amount: 160, qualifications: ['Insured'] });
  await (await signUp(server.url, 'Tia')).placeBid(task.id, { amount: 90 });
  await confirm(creator, 'Decline Bid', bidFrom(creator, 'Tia'));

  await button(creator, 'Compare Bids').click();
  const table = creator.getByRole('table', { name: 'Bids compared' });
  const compared = table.getByRole('rowgroup', { name: /^Bid from/ });
  await expect(compared).toHaveText([/Sam.*\$160.*Self-declared:Insured/, /Rita.*\$180/]);
  await button(table, 'Time').press('Enter');
  await expect(compared).toHaveText([/Rita/, /Sam/]);
  await confirm(creator, 'Accept Bid', compared.first());
  await expect(region(creator, 'Agreement')).toContainText('You hired Rita Sample.');
  await expect(region(creator, 'History')).toContainText('You declined the bid from Tia Sample');

  await expect(region(doer, 'Half-written bid')).toContainText(/\$175.*moisture meter/);
  await expect(button(doer, 'Start Work')).toBeHidden();
  await expect(region(doer, 'History')).not.toContainText('Rita');
});

test('an invitation is bid on, declined, reopened and made public', async ({ server, open }) => {
  const [cora, dev, rita] = await Promise.all(
    ['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)),
  );
  const task = await cora.postTask({ invitedDoerId: dev.id });
  const [{ page: creator }, { page: doer }] = [await open(cora), await open(dev, PHONE)];
  await Promise.all([creator.goto(`/task/${task.id}`), doer.goto('/my-tasks-and-bids')]);
  await expect(nextStep(creator)).toContainText('Waiting for Dev');

  await expect(link(doer, 'Today, 1 waiting for you')).toBeVisible();
  await doer.getByRole('tab', { name: 'My Bids 0' }).click();
  await link(doer, 'View Invitation').click();
  await button(doer, 'Bid Another Price').click();
  await fillBid(doer, '240');
  await submit(doer, 'Submit Bid');
  await expect(nextStep(creator)).toContainText('Dev has bid $240');
  await link(creator, 'View Bid').click();
  await confirm(creator, 'Decline Bid', region(creator, 'Status'));
  await expect(region(creator, 'Status')).toContainText('You declined this bid.');
  await expect(myBid(doer)).toContainText('The task creator declined this bid.');

  await confirm(doer, 'Decline');
  await link(creator, 'Back to the Task').click();
  await expect(nextStep(creator)).toContainText('Dev declined the invitation');
  await button(creator, 'Reopen').click();
  await submit(creator, 'Reopen');
  await expect(button(doer, 'Take Task')).toBeVisible();
  expect((await rita.request('GET', `/api/tasks/${task.id}`)).status).toBe(404);
  await confirm(creator, 'Make Public');
  await expect(button(doer, 'Place a Bid')).toBeVisible();
  expect((await rita.request('GET', `/api/tasks/${task.id}`)).status).toBe(200);

  await doer.goto('/my-bids');
  await expect(doer.getByText('1 total')).toBeVisible();
  await link(doer, task.title).click();
  await expect(region(doer, 'History')).toContainText('Cora Sample declined your bid');
  await expect(link(doer, 'Message')).toBeHidden();
  await doer.goto('/bid/no-such-bid');
  await expect(doer.getByRole('heading', { name: 'Bid not found' })).toBeVisible();
});

test('work queued offline meets what changed meanwhile: a new budget, and a finished job', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask({ invitedDoerId: dev.id });
  const { page, context } = await open(dev, PHONE);
  await page.goto(`/task/${task.id}`);
  await expect(button(page, 'Take Task')).toBeVisible();

  await context.setOffline(true);
  await confirm(page, 'Take Task');
  await expect(nextStep(page)).toContainText('Take pending');
  await expect(region(page, 'Agreement')).toBeHidden();
  await cora.ok('PATCH', `/api/tasks/${task.id}`, { budget: 180 });
  await context.setOffline(false);
  await expect(page.getByRole('article', { name: /^Taking a task/ })).toContainText(/\$200.*\$180/);
  await button(page, 'Confirm and Send at $180').click();
  await expect(region(page, 'Agreement')).toContainText('Total$180.00');

  await context.setOffline(true);
  await moreActions(page, 'Call Off');
  await field(page, 'Reason').fill('I am double-booked.');
  await submit(page, 'Call Off');
  await cora.ok('POST', `/api/tasks/${task.id}/complete`);
  await context.setOffline(false);
  const refused = page.getByRole('article', { name: /^Calling off a job/ });
  await expect(refused).toContainText(/This task has been completed\..*I am double-booked\./);
  await expect(link(refused, 'Edit and Send Again')).toBeHidden();
});
