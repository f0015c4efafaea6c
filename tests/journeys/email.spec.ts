import { signUp } from '../support/api-client';
import { MAIL_FIXTURES } from '../support/mail-fixture';
import { PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import { button, link } from '../support/steps';
import { expect, test as base } from './fixtures';

const test = base.extend(MAIL_FIXTURES);

test('an alert’s last link leads to a page of the server’s own, which unsubscribes', async ({
  server,
  open,
  mail,
}) => {
  const doer = await mail.confirm(await signUp(server.url, 'Dan'));
  const { page } = await open(doer, PHONE);
  await (await signUp(server.url, 'Cora')).postTask();
  await page.goto((await mail.take(doer.email, /^New task/)).links.at(-1));
  await expectSound(page, 'unsubscribe');
  await button(page, 'Unsubscribe').click();
  await expect(page.getByRole('heading')).toHaveText('You are unsubscribed');
  await link(page, 'Choose your alerts').click();
  await expect(page.getByRole('region', { name: 'Email alerts' }).getByRole('status')).toHaveText(
    'Unsubscribed',
  );
});
