import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, link, region, submit } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('a doer says where money goes, and confirming the job leads to paying it', async ({ server, open }) => {
  const [cora, dan] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dan')]);
  const { id } = await cora.postTask();
  await cora.ok(
    'POST',
    `/api/bids/${(await dan.placeBid(id, { amount: 150, depositPercentage: 20 })).id}/accept`,
  );
  const { page: doer } = await open(dan, PHONE);
  await doer.goto(`/task/${id}`);
  await link(doer, 'Add Payment Details').click();
  await button(doer, 'Add Payment Details').click();
  await field(doer, 'Venmo').fill('https://venmo.com/u/Dan-Sample');
  await button(doer, 'Save Details').click();
  await expect(doer.getByLabel('Your password')).toHaveAttribute('aria-invalid', 'true');
  await doer.getByLabel('Your password').fill(PASSWORD);
  await submit(doer, 'Save Details');
  await expect(region(doer, 'Payment details')).toContainText('@Dan-Sample');

  const { page: creator, context } = await open(cora, PHONE);
  const dialog = creator.getByRole('dialog');
  await creator.goto(`/task/${id}`);
  await button(creator, 'Pay $30 Deposit').click();
  await expect(link(dialog, 'Open Venmo')).toHaveAttribute('href', /Dan-Sample\?txn=pay&amount=30\.00/);
  await submit(creator, 'Close');

  await context.setOffline(true);
  await button(creator, 'Already Finished?').click();
  await button(creator.getByRole('alertdialog'), 'Confirm Completion').click();
  await expect(link(dialog, 'Open Venmo')).toHaveAttribute('href', /amount=150\.00/);
  await expect(dialog).toContainText('These details are new');
  await expectSound(creator, 'Pay');
  await button(dialog, 'I Have Paid').click();
  await submit(creator, 'Record Payment');
  await expect(region(creator, 'At a glance')).toContainText('$150 paid in full');
  await expect(button(creator, 'Pay $150')).toHaveCount(0);
  await context.setOffline(false);
  const receipt = () => dan.ok('GET', `/api/tasks/${id}/receipt`);
  await expect.poll(receipt).toMatchObject({ outstanding: '0.00', paid: { method: 'Venmo' } });

  const [{ id: paymentId }] = (await dan.ok('GET', `/api/tasks/${id}`)).agreement.payments;
  await dan.ok('POST', `/api/tasks/${id}/payments/contest`, { paymentId, reason: 'Not here' });
  await button(creator, 'Pay $150').click();
  await expect(dialog).toContainText('A record of $150 is contested');

  // The address moves on before the next page is drawn, and the one that is still on screen must leave it so.
  await creator.goto(`/task/${id}?pay`);
  creator.document.defaultView.history.pushState(null, '', `/task/${id}/receipt`);
  await expect(dialog).toContainText('A record of $150 is contested');
  expect(creator.url()).toMatch(/\/receipt$/);

  await doer.goto('/today');
  await link(doer, '1 completed job is not paid in full').click();
  await expect(doer.getByRole('list', { name: 'Unpaid jobs' })).toContainText('$150.00');

  await doer.goto(`/task/${id}/pack`);
  await link(doer, 'See Payment and Reviews').click();
  await expect(region(doer, 'At a glance')).toContainText('Your fee for this job is $4.50.');
});

test('accepting leads to the next step, payment is folded until it is due, and then leads', async ({
  server,
  open,
}) => {
  const [cora, dan] = await Promise.all([signUp(server.url, 'Cora'), signUp(server.url, 'Dan')]);
  const { id } = await cora.postTask();
  await dan.placeBid(id, { amount: 150, paymentTerms: 'Within a week' });
  const { page, context } = await open(cora, PHONE);
  await page.goto(`/task/${id}`);
  await button(page, 'Accept Bid').click();
  await context.setOffline(true);
  await expect(page.getByRole('alertdialog')).toContainText('Within a week');
  await button(page.getByRole('alertdialog'), 'Accept Bid').click();
  await expect(region(page, 'Next step')).toBeFocused();
  await expect(region(page, 'Next step')).toHaveText('Waiting for the hire to be confirmed');
  await context.setOffline(false);
  await expect(page.getByText('Nothing paid yet')).toBeVisible();
  await expect(region(page, 'At a glance')).toContainText('$150 agreed');
  await expect(page.getByRole('heading', { level: 2 }).nth(1)).toHaveText('Address');
  await expect(page.getByRole('article', { name: 'Bid from Dan Sample' })).toBeHidden();
  await expect(button(page, 'Record Payment')).toHaveCount(0);
  await dan.ok('POST', `/api/tasks/${id}/finish`);
  await expect(button(page, 'Record Payment')).toBeVisible();
  await expect(page.getByText('Nothing paid yet')).toHaveCount(0);
  await confirm(page, 'Confirm Completion');
  await expect(button(region(page, 'At a glance'), 'Pay $150')).toBeFocused();
});
