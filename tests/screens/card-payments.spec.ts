import { startLocalStripe, type LocalStripe } from '../../sync-server/demo/stripe/local-stripe';
import { signUpAdmin } from '../support/admin';
import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, link, region, submit } from '../support/steps';
import { takeCards } from '../support/take-cards';
import { expect, expectSound, test as base } from './fixtures';

const test = base.extend<{ stripe: LocalStripe }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find the fixtures.
  stripe: async ({}, provide) => {
    const stripe = await startLocalStripe();
    await provide(stripe);
    await stripe.stop();
  },
  settings: ({ stripe }, provide) => provide(stripe.env),
});

test('a doer who is also an admin sees held money through a refund, a restriction and a split', async ({
  server,
  open,
  stripe,
}) => {
  stripe.webhooks.url = `${server.url}/api/stripe/webhook`;
  const [doer, creator, other] = await Promise.all([
    signUpAdmin(server, 'Dan'),
    signUp(server.url, 'Cora'),
    signUp(server.url, 'Otto'),
  ]);
  const [account] = await Promise.all([takeCards(stripe, doer), takeCards(stripe, other)]);
  const act = (who, id, action, body = {}) => who.ok('POST', `/api/tasks/${id}/${action}`, body);
  async function heldJob(hired, title) {
    const { id } = await creator.postTask({ title });
    await creator.ok('POST', `/api/bids/${(await hired.placeBid(id)).id}/accept`);
    await stripe.pay((await act(creator, id, 'card-payment/checkout')).url);
    await act(creator, id, 'card-payment/refresh');
    await act(hired, id, 'finish');
    return id;
  }
  const refunded = await heldJob(doer, 'Refunded');
  const { page, context } = await open(doer, PHONE);
  const payment = region(page, 'Card payment');

  await test.step('what is held shows offline, and a refund after the work takes consent', async () => {
    await page.goto(`/task/${refunded}`);
    await expect(payment).toContainText('Your share is $140.85');
    await context.setOffline(true);
    await expect(payment).toContainText('Payment held');
    await context.setOffline(false);
    await act(creator, refunded, 'call-off', { reason: 'Not needed after all.' });
    await expect(payment).toContainText('only if you agree');
    await expectSound(page);
    await confirm(page, 'Agree to the Refund');
    await expect(payment).toContainText('Card payment refunded');
    expect(stripe.books().refunded).toBe(150_00);
  });

  await test.step('a restricted account delays the payout until it is mended', async () => {
    const id = await heldJob(doer, 'Delayed');
    await stripe.setStanding(account, 'restricted');
    await act(creator, id, 'complete');
    await page.goto(`/task/${id}`);
    await link(page, 'Update Your Details').click();
    const settings = region(page, 'Card payments');
    await expect(settings).toContainText('Stripe needs more from you');
    await expect(settings).toContainText('$93.80');
    await expectSound(page);
    await stripe.setStanding(account, 'ready');
    await expect(settings).toContainText('You take cards');
    await expect.poll(() => stripe.books().transferred).toBe(140_85);
  });

  await test.step('an admin splits a dispute, with their password', async () => {
    await act(creator, await heldJob(other, 'Disputed'), 'dispute', { reason: 'Half of it is done.' });
    await page.goto('/admin?tab=disputes');
    await button(page, 'End Dispute').click();
    await page.getByRole('radio', { name: /^Called off/ }).check();
    await field(page, 'The doer’s part of the $150.00 that is held').fill('50');
    await expect(page.getByRole('dialog')).toContainText('$100.00 goes back to the card');
    await field(page, 'Note').fill('A third was done.');
    await page.getByLabel('Your password', { exact: true }).fill(PASSWORD);
    await submit(page, 'End Dispute');
    await expect.poll(() => stripe.books().refunded).toBe(250_00);
    await page.getByRole('tab', { name: /^Payments/ }).click();
    await button(page, 'Compare Now').click();
    await expect(page.getByRole('main')).toContainText('3 charges, no differences');
    await page.getByRole('switch', { name: 'Show all card payments' }).check();
    await expect(page.getByRole('article', { name: 'Disputed' })).toContainText('$100.00');
    await expectSound(page);
  });

  await test.step('nobody is led to pay again until the card’s bank has decided', async () => {
    const id = await heldJob(other, 'Challenged');
    const chargeback = await stripe.openChargeback(stripe.all('charge').at(-1).id);
    const { page } = await open(creator, PHONE);
    await page.goto(`/task/${id}`);
    await expect(region(page, 'Card payment')).toContainText('is being challenged');
    await expect(button(page, 'Record Payment')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Pay \$150( Directly)?$/ })).toHaveCount(0);
    await stripe.closeChargeback(chargeback.id, 'lost');
    await expect(page.getByRole('button', { name: /^Pay \$150( Directly)?$/ })).toBeVisible();
  });
});
