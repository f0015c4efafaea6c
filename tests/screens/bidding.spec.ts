import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, fillBid, link, myBid, syncStatus } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const IN_UTC = { ...PHONE, timezoneId: 'UTC' };
const HOUR = 3_600_000;
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString().slice(0, 16);

test('a question, a bid that arrives too late, and haggling that ends in a hire', async ({
  open,
  server,
}) => {
  const [cora, dana] = await Promise.all(['Cora', 'Dana'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask();
  const { page: creator } = await open(cora, IN_UTC);
  const { page: doer, context } = await open(dana, IN_UTC);
  const questions = (page) => page.getByRole('region', { name: 'Questions' });
  for (const page of [creator, doer]) {
    await page.goto(`/task/${task.id}`);
    await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  }

  await test.step('a question keeps its draft, and is answered in public', async () => {
    await button(doer, 'Ask a Question').click();
    await field(doer, 'Question').fill('Is there a <b>sump</b> pump?');
    await button(doer, 'Not Now').click();
    await button(doer, 'Ask a Question').click();
    await expect(field(doer, 'Question')).toHaveValue('Is there a <b>sump</b> pump?');
    await button(doer, 'Post Question').click();
    await button(creator, 'Answer').click();
    await field(creator, 'Answer').fill('Yes, by the stairs.');
    await button(creator, 'Post Answer').click();
    await button(creator, 'Add a Note').click();
    await field(creator, 'Note').fill('Bring boots.');
    await button(creator, 'Post Note').click();
    await expect(questions(doer).getByRole('listitem')).toHaveText([
      /<b>sump<\/b> pump\?Cora answeredYes, by the stairs\./,
      /Note from the creator.*Bring boots\./,
    ]);
  });

  await test.step('a bid written two hours ago without signal comes back, and goes with a new time', async () => {
    await button(doer, 'Place a Bid').click();
    const form = await fillBid(doer, '180');
    await form.getByText('More options').click();
    const sendBy = doer.getByLabel('Send only if it arrives before');
    const missed = inHours(-1);
    await sendBy.fill(missed);
    await form.getByLabel('Valid until').fill(inHours(48));
    await button(form, 'Submit Bid').click();
    await expect(form).toContainText('That time has already passed');

    await context.setOffline(true);
    context.skew = -2 * HOUR;
    await button(form, 'Submit Bid').click();
    await expect(myBid(doer)).toContainText('Waiting to send');
    await confirm(doer, 'Remove', questions(doer));
    await expect(questions(doer)).toContainText('Removal waiting to send');
    context.skew = 0;
    await context.setOffline(false);

    await expect(doer.getByRole('main')).toContainText('the time that you set, so it was not sent');
    await expect(questions(creator).getByRole('listitem')).toHaveCount(1);
    await link(doer.getByRole('main'), 'Edit and Send Again').click();
    await expect(field(form, 'Bid amount')).toHaveValue('180');
    await form.getByText('More options').click();
    await expect(sendBy).toHaveValue(missed);
    await sendBy.fill(inHours(1));
    await button(form, 'Submit Bid').click();
    await expect(creator.getByRole('article', { name: 'Bid from Dana Sample' })).toContainText('Valid until');
  });

  async function counter(page, amount: string, note = '') {
    await button(page, 'Counter').click();
    await field(page, 'Amount').fill(amount);
    await field(page, 'Note (optional)').fill(note);
    await button(page, 'Send Counter-offer').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await test.step('they counter in turn, and the doer accepts offline', async () => {
    await expect(button(doer, 'Counter')).toHaveCount(0);
    await counter(creator, '150', 'It is a small room.');
    await counter(doer, '$170');
    await expect(button(creator, 'Accept Counter-offer')).toBeVisible();
    await counter(creator, '160');
    await expect(doer.getByRole('list', { name: 'Counter-offers' }).getByRole('listitem')).toHaveText([
      /Cora offered \$150 on a bid of \$180It is a small room\./,
      /You asked \$170/,
      /Cora offered \$160.*Waiting for your answer/,
    ]);
    await expectSound(creator, 'a countered bid and a note');

    await doer.goto('/my-tasks-and-bids?tab=bids');
    await expect(link(doer, 'Today, 1 waiting for you')).toBeVisible();
    await expect(doer.getByText('Counter-offer to answer: $160')).toBeVisible();
    await context.setOffline(true);
    await button(doer, 'Accept Counter-offer').click();
    const question = doer.getByRole('alertdialog');
    await expect(question).toContainText(/Total\$160\.00.*\$4\.80.*You receive\$155\.20/);
    await expectSound(doer, 'accepting a counter-offer');
    await button(question, 'Accept Counter-offer').click();
    await expect(doer.getByText('Accept pending: not yet confirmed')).toBeVisible();
    await expect(link(doer, 'Today, 1 waiting for you')).toHaveCount(0);
    await context.setOffline(false);
    await expect(creator.getByRole('region', { name: 'Agreement' })).toContainText('$160.00');
  });
});
