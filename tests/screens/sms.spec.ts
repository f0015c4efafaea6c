import { signUpAdmin } from '../support/admin';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, field, toggleFold } from '../support/steps';
import { TwilioServer, zoneAtHour } from '../support/twilio-server';
import { expect, expectSound, test as base } from './fixtures';

const test = base.extend<{ twilio: TwilioServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find the fixtures.
  twilio: async ({}, provide) => {
    const twilio = await new TwilioServer().start();
    await provide(twilio);
    await twilio.stop();
  },
  settings: ({ twilio }, provide) => provide(twilio.env),
});

const NUMBER = '+15551234567';

test('a number is saved offline, confirmed and stopped, and an admin sees what failed', async ({
  server,
  open,
  twilio,
}) => {
  const [admin, creator] = await Promise.all([signUpAdmin(server), signUp(server.url, 'Cora')]);
  const timezoneId = zoneAtHour(12);
  const { page, context } = await open(admin, { ...PHONE, timezoneId });
  const standing = page.getByRole('region', { name: 'Your number' });
  const save = async (phone: string) => {
    await field(page, 'Phone number').fill(phone);
    await button(page, 'Save SMS Settings').click();
  };

  await page.goto('/profile');
  await page.getByRole('banner').getByRole('link', { name: 'Nearhand' }).click();
  await expect(page.getByRole('main')).toContainText('SMS notifications');

  await test.step('the form', async () => {
    await page.goto('/profile?tab=notifications');
    await toggleFold(page, 'SMS notifications');
    await save(' ');
    await expect(page.getByText('Phone number required')).toBeVisible();
    await save('12345');
    await expect(page.getByText('Invalid phone number')).toBeVisible();
    await context.setOffline(true);
    await save('555-123-4567');
    await expect(field(page, 'Phone number')).toHaveValue('(555) 123-4567');
    await expect(standing).toContainText('once this number has reached the server');
    await context.setOffline(false);
  });

  await test.step('the code', async () => {
    twilio.script(NUMBER, { status: 503 });
    await button(page, 'Send Code').click();
    await expect(standing.getByRole('alert')).toContainText('no code was sent');
    await button(page, 'Send Code').click();
    await expect(field(page, 'Code')).toBeFocused();
    const code = twilio.takeCode(NUMBER);
    await page.reload();
    await field(page, 'Code').fill(code === '000000' ? '000001' : '000000');
    await button(page, 'Confirm Number').click();
    await expect(standing).toContainText('4 tries left');
    await expectSound(page, 'the code step');
    await field(page, 'Code').fill(code);
    await button(page, 'Confirm Number').click();
    await expect(standing).toContainText(/\(555\) 123-4567 is confirmed.*8 am to 9 pm.*at most 20/);
  });

  await test.step('a text, then STOP', async () => {
    const { id } = await creator.postTask();
    await expect.poll(() => twilio.texts.at(-1)?.body).toContain(`${server.url}/task/${id}`);
    await twilio.reply(server.url, NUMBER, 'Stop');
    await expect(standing).toContainText(/are stopped.*text START to \(512\) 555-0100/);
  });

  await test.step('the Deliveries tab', async () => {
    await page.goto('/admin');
    await page.getByRole('tab', { name: /Queues\D*1/ }).click();
    await expect(page.getByRole('list', { name: 'Channels' })).toContainText(
      /Email is not set up.*SMS is set up/,
    );
    await expect(page.getByRole('list', { name: 'Failed deliveries' })).toContainText(
      /Failed.*SMS to Ada Sample.*busy or down.*Phone code · 1 attempt/,
    );
    await expectSound(page, 'the Deliveries tab');
  });
});
