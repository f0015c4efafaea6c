import type { Locator } from '@playwright/test';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, chooseCategory, field, fillBid, link, myBid } from '../support/steps';
import { expect, test } from './fixtures';

const message = (dialog: Locator) => field(dialog, 'Message (optional)');

/** Two presses before the page can answer the first. */
const doubleTap = (target: Locator) =>
  target.evaluate((element: HTMLElement) => {
    element.click();
    element.click();
  });

async function openTask(url: string, doerProfile = {}) {
  const [creator, doer] = await Promise.all([signUp(url, 'Cora'), signUp(url, 'Dev', doerProfile)]);
  const task = await creator.postTask();
  return { creator, doer, task, path: `/task/${task.id}` };
}

test('a bid form shows the fee, explains bad input, survives a reload, and bids once', async ({
  server,
  open,
}) => {
  const { doer } = await openTask(server.url);
  const { page } = await open(doer, PHONE);
  await page.goto('/browse');
  await button(page, 'Place Bid').click();
  const dialog = await fillBid(page, '2,4');
  await button(dialog, 'Submit Bid').click();
  await expect(field(dialog, 'Bid amount')).toHaveAccessibleDescription(/Use a point for cents/);

  await field(dialog, 'Bid amount').fill('$16.50');
  await expect(dialog.getByRole('group', { name: 'Fee and earnings' })).toHaveText(
    /Platform fee \(3%\)\$0\.50You receive\$16\.00/,
  );

  const options = dialog.getByText('More options');
  await options.click();
  await field(dialog, 'Another method').fill(' Wire ');
  await button(dialog, 'Add').click();
  await field(dialog, 'Deposit').fill('120');
  await options.click();
  await button(dialog, 'Submit Bid').click();
  await expect(field(dialog, 'Deposit')).toBeFocused();
  await expect(field(dialog, 'Deposit')).toHaveAccessibleDescription(/from 0 to 100/);

  await page.reload();
  await button(page, 'Place Bid').click();
  await expect(message(dialog)).toHaveValue('I have a moisture meter.');
  await options.click();
  await field(dialog, 'Deposit').fill('20');
  const sendBy = dialog.getByLabel('Send only if it arrives before');
  await sendBy.pressSequentially('03');
  await button(dialog, 'Submit Bid').click();
  await expect(dialog).toContainText('Fill in both the date and the time');
  await sendBy.fill(`${new Date().getFullYear() + 1}-01-15T09:00`);
  await doubleTap(button(dialog, 'Submit Bid'));
  await expect(page.getByText('Bid submitted!')).toBeVisible();
  expect(await doer.ok('GET', '/api/my-bids')).toMatchObject([
    { amount: '16.50', depositPercentage: 20, preferredPaymentMethods: ['Wire'] },
  ]);

  await page.getByRole('link', { name: 'Your Bid: $16.50' }).click();
  await expect(myBid(page).getByText('Sent', { exact: true })).toBeVisible();
});

test('keys that a field has yet to pass on outlast a reload and Back, and are posted', async ({
  server,
  open,
}) => {
  const { page } = await open(await signUp(server.url, 'Cora'), PHONE);
  await page.clock.install();
  await page.goto('/browse');
  await link(page, 'Post Task').click();
  const description = field(page, 'Description');
  const height = async () => (await description.boundingBox()).height;
  const empty = await height();
  const long = 'A line\n'.repeat(4);
  await description.fill(long);
  await page.keyboard.type('m'.repeat(30));
  expect(await height()).toBe(empty + 2 * 24);
  await page.keyboard.type(' one');
  await page.clock.runFor(1000);
  await expect(description).toHaveAccessibleDescription(/^62 \//);

  await page.keyboard.type(' two');
  await page.reload();
  await expect(description).toHaveValue(/m one two$/);
  await description.press('Control+End');
  await page.keyboard.type(' three');
  await page.goBack();
  await expect(description).toHaveCount(0);
  await page.goForward();
  await expect(description).toHaveValue(/m one two three$/);

  await choice(page, 'Category').press('Tab');
  await expect(choice(page, 'Category')).toHaveValue('');
  await chooseCategory(page, 'Escrow Services');
  await field(page, 'Budget').fill('40');
  await choice(page, 'Location').fill('Austin, TX');
  await field(page, 'Title').pressSequentially('Fix a gate\n');
  await expect(page.getByRole('article', { name: 'Fix a gate' })).toBeVisible();
});
