import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { composer, conversations, log, post } from '../support/message-steps';
import { said, write } from '../support/steps';
import { expect, test } from './fixtures';

const twoPeople = (url: string) => Promise.all([signUp(url, 'Ana'), signUp(url, 'Ben')]);

test('text is identical on the other device, and searchable', async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  const task = await ben.postTask();
  await post(await signUp(server.url, 'Chloé'), ben, '1000 thanks, axb');
  const [{ page: sender }, { page: reader }] = [await open(ana, PHONE), await open(ben)];
  await reader.goto('/messages');
  await expect(reader.getByText('Select a conversation')).toBeVisible();
  await sender.goto(`/messages?user=${ben.id}&task=${task.id}`);
  await expect(sender.getByRole('heading', { name: 'Ben Sample' })).toBeVisible();

  const texts = ['Listo 👍🏽 Zoë', 'שלום, מתי אפשר להגיע?', '<b>100%</b> a_b'];
  for (const text of texts) await write(sender, text);
  await conversations(reader).filter({ hasText: 'Ana Sample' }).click();
  for (const text of texts) await expect(said(reader, text)).toBeVisible();
  const hebrew = said(await reader.drawn(), texts[1]);
  expect(await hebrew.evaluate((text) => getComputedStyle(text).direction)).toBe('rtl');

  const search = reader.getByRole('searchbox', { name: 'Search conversations' });
  const finds = {
    zoe: /Zoë/,
    chloe: /Chloé/,
    '100%': /Ana/,
    '<b>': /Ana/,
    a_b: /Ana/,
    שלום: /שלום/,
    BASEMENT: /Ana/,
  };
  for (const [typed, row] of Object.entries(finds)) {
    await search.fill('nothing like it');
    await expect(reader.getByText('No conversations found')).toBeVisible();
    await search.fill(typed);
    await expect(conversations(reader)).toHaveText([row]);
  }

  await ben.ok('PATCH', `/api/tasks/${task.id}`, { title: 'Inspect an attic' });
  await expect(sender.getByRole('link', { name: 'Inspect an attic', exact: true })).toHaveAttribute(
    'href',
    `/task/${task.id}`,
  );
});

test('on a touch keyboard Enter is a new line, and text that is too long stays', async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  const { page } = await open(ana, PHONE);
  await page.goto(`/messages?user=${ben.id}`);
  await composer(page).pressSequentially('one\ntwo');
  await expect(composer(page)).toHaveValue('one\ntwo');

  const long = 'word '.repeat(1001).trim();
  await write(page, long);
  await expect(composer(page)).toHaveAccessibleDescription(/at most 5,000 characters/);
  await expect(composer(page)).toHaveValue(long);
});

test('each thread keeps its draft through a reload, until it is sent', async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  await post(ben, ana, 'Hello');
  await post(await signUp(server.url, 'Cy'), ana, 'Hi');
  const { page } = await open(ana);
  async function choose(name: string) {
    await conversations(page).filter({ hasText: name }).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
  await page.goto('/messages');
  await choose('Ben Sample');
  await composer(page).fill('The lockbox code is');
  await choose('Cy Sample');
  await expect(composer(page)).toHaveValue('');

  await page.reload();
  await choose('Ben Sample');
  await expect(composer(page)).toHaveValue('The lockbox code is');
  await composer(page).press('Enter');
  await expect(said(page, 'Sent')).toBeVisible();
  await page.reload();
  await expect(composer(page)).toHaveValue('');
});

test('an address that names nobody fails to start a conversation', async ({ server, open }) => {
  const ana = await signUp(server.url, 'Ana');
  const { page } = await open(ana);
  for (const user of ['nobody', 'not~an id', ana.id]) {
    await page.goto(`/messages?user=${user}`);
    await expect(page.getByRole('heading', { name: 'Failed to start conversation' })).toBeVisible();
  }
});

test('a refused message keeps its text, and sending it again spares the draft', async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  const { page } = await open(ana);
  await page.goto('/messages');
  await expect(page.getByText('No conversations yet')).toBeVisible();
  await server.stop();
  await page.goto(`/messages?user=${ben.id}&task=gone`);
  await write(page, 'Is this still open?');
  await expect(said(page, 'Waiting to send')).toBeVisible();
  await composer(page).fill('Half a thought');

  await server.start();
  const refused = log(page).getByRole('group', { name: 'Message not sent' });
  await expect(refused).toContainText(/Is this still open\?.*Task not found/);
  await refused.getByRole('link', { name: 'Edit and Send Again' }).click();
  await expect(composer(page)).toHaveValue('Is this still open?');
  await write(page, 'Is it open again?');
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect(refused).toHaveText([/Is it open again\?/]);

  await refused.getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Discard' }).click();
  await expect(refused).toHaveCount(0);
});
