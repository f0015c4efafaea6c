import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, confirm, field, link, region, submit } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

const HOUR = 3_600_000;

/** A zone in which it is now early in the morning. */
function atDawn() {
  const behind = ((new Date().getUTCHours() - 6 + 36) % 24) - 12;
  return { ...PHONE, timezoneId: `Etc/GMT${behind < 0 ? '' : '+'}${behind}` };
}

const card = (page, name: string) => page.getByRole('listitem', { name, exact: true });

test('a doer opens on Today, and works through the day with no signal', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora', { phone: '512 555 0100', phonePrivacy: 'public' });
  const [pia, dan] = [
    await signUp(server.url, 'Pia', { phone: '512 555 0101' }),
    await signUp(server.url, 'Dan'),
  ];
  async function hire(creator, title, hours, fields = {}) {
    const { id } = await creator.postTask({ title, ...fields });
    await creator.ok('POST', `/api/bids/${(await dan.placeBid(id)).id}/accept`);
    await creator.ok('POST', `/api/tasks/${id}/appointment`, { startsAt: Date.now() + hours * HOUR });
    if (hours < 12) await dan.ok('POST', `/api/tasks/${id}/appointment/accept`);
    return id;
  }
  await hire(pia, 'Porch', 24);
  const attic = await hire(cora, 'Attic', 5, { streetAddress: '9 Elm St' });
  const site = { streetAddress: '12 Oak St', accessNotes: 'Code 4711', contactName: 'Tenant' };
  const roof = await hire(cora, 'Roof', 2, { ...site, contactPhone: '512 555 0142 x3' });

  await cora.ok('POST', `/api/tasks/${attic}/appointment`, { startsAt: Date.now() + 6 * HOUR });

  const { page, context } = await open(dan, atDawn());
  await page.goto('/');
  await expect(region(page, 'Today’s jobs').getByRole('heading', { level: 3 })).toHaveText(['Roof', 'Attic']);
  await expect(link(card(page, 'Attic'), 'Call Cora Sample')).toHaveAttribute('href', 'tel:+15125550100');
  await context.setOffline(true);
  await page.goto('/');
  await expect(link(page, 'Call Tenant')).toHaveAttribute('href', 'tel:+15125550142,3');
  await expect(link(card(page, 'Roof'), 'Directions')).toHaveAttribute('href', /12%20Oak%20St%2C%20Austin/);
  await expect(card(page, 'Porch').getByRole('link')).toHaveText(['Porch', 'Message']);
  await expectSound(page, 'Today');

  await button(card(page, 'Attic'), 'Agree to Time').click();
  await expect(card(page, 'Attic')).toContainText('You agreed to move this to');
  await button(region(page, 'Tomorrow'), 'Agree to Time').click();
  await expect(link(page, 'Today')).toBeVisible();
  await button(card(page, 'Roof'), 'Start Work').click();
  await confirm(page, 'Mark as Done', card(page, 'Roof'));
  await expect(region(page, 'Awaiting confirmation')).toContainText(/Roof.*Waiting to send/);
  await expect(link(page, 'Attic')).toBeFocused();

  await link(page, 'Attic').click();
  await expect(region(page, 'Where and when').getByRole('link')).toHaveAttribute('href', /9%20Elm%20St/);
  await confirm(page, 'Mark as Done');
  await expect(link(region(page, 'Next job'), 'Porch')).toBeFocused();

  await context.setOffline(false);
  await expect.poll(async () => (await cora.ok('GET', `/api/tasks/${attic}`)).status).toBe('active');
  await cora.ok('POST', `/api/tasks/${roof}/complete`);
  await cora.ok('POST', `/api/tasks/${attic}/request-changes`, { reason: 'The eaves' });
  await page.goto('/agenda');
  await expect(region(page, 'Waiting for you').getByRole('link')).toHaveText([
    /Changes to make\s*Attic/,
    /Review to write\s*Roof/,
    /1 completed job is not paid in full/,
  ]);
  await link(page, 'Review to write Roof').click();
  await expect(region(page, 'Address')).toContainText('12 Oak St');
  await expect(region(page, 'Address')).not.toContainText(/4711|Tenant/);
});

test('a creator opens on Browse until something waits, names a contact and subscribes', async ({
  server,
  open,
}) => {
  const [cora, dan] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dan')];
  const { id, title } = await cora.postTask();
  const { page, context } = await open(cora, PHONE);
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('/');
  await expect(heading).toHaveText('Browse Tasks');
  await expect.poll(() => context.localStorage.getItem('nearhand-quiet-at')).not.toBeNull();
  const quietAt = context.localStorage.getItem('nearhand-quiet-at');

  await dan.placeBid(id);
  await expect(link(page, 'Today, 1 waiting for you')).toBeVisible();
  await dan.ok('POST', `/api/tasks/${id}/questions`, { content: 'Is there a dog?' });
  await expect(link(page, 'Today, 2 waiting for you')).toBeVisible();
  await page.goto('/browse');
  await expect(heading).toHaveText('Browse Tasks');
  // As when the service worker has fetched the news with the app closed.
  await page.close();
  context.localStorage.setItem('nearhand-quiet-at', quietAt);
  await page.goto('/');
  await expect(region(page, 'Waiting for you')).toContainText(/1 bid to answer.*1 question to answer/);

  await link(page, `1 bid to answer ${title}`).click();
  await context.setOffline(true);
  await button(page, 'Add Address').click();
  await field(page, 'Contact on site (optional)').fill('Tenant');
  const phone = field(page, 'Contact’s phone (optional)');
  await phone.fill('555-0142');
  await button(page, 'Save Address').click();
  await expect(phone).toHaveAccessibleDescription(/this has 7/);
  await phone.fill('512.555.0142 extension 3');
  await submit(page, 'Save Address');
  await expect(region(page, 'Address').getByRole('link')).toHaveAttribute('href', 'tel:+15125550142,3');

  await cora.ok('DELETE', `/api/tasks/${id}`);
  await context.setOffline(false);
  await link(page, 'Today, 1 waiting for you').click();
  await button(page, '1 item was not sent').click();
  await expect(page.getByRole('dialog')).toContainText(/Tenant.*\(512\) 555-0142 ext\. 3/);

  await cora.ok('POST', `/api/bids/${(await dan.placeBid((await cora.postTask()).id)).id}/accept`);
  await page.goto('/today');
  await button(page, 'Calendar Subscription').click();
  await button(page, 'Make Address').click();
  await expect(field(page, 'Calendar address')).toHaveValue(/jobs\.ics$/);
  await expect(link(page, 'Open in Calendar App')).toHaveAttribute('href', /^webcal:/);
  await expectSound(page, 'a new calendar address');
  await page.reload();
  await button(page, 'Calendar Subscription').click();
  await submit(page, 'Revoke Address');
  expect((await cora.ok('GET', '/api/calendar-subscription')).active).toBe(false);
});
