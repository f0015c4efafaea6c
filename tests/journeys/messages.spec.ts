import type { Page } from '@playwright/test';
import { signUp, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { pushAll } from '../support/push-all';
import { PHONE } from '../support/screen-sizes';
import { composer, conversations, log, post, sendButton } from '../support/message-steps';
import { said, write } from '../support/steps';
import { expect, LONG, test } from './fixtures';

function postNotes(from: ApiClient, to: ApiClient, count: number) {
  const note = (n: number) => ({ messageId: `note-${n}`, receiverId: to.id, content: `Note ${n}` });
  return pushAll(
    from,
    'message.send',
    Array.from({ length: count }, (_, index) => note(index + 1)),
  );
}

async function textsOnServer(user: ApiClient): Promise<string[]> {
  const [thread] = await user.ok('GET', `/api/conversations/${user.id}`);
  const messages = thread ? await user.ok('GET', `/api/messages/${thread.conversationId}`) : [];
  return messages.map(({ content }) => content);
}

const visibilityOf = (page: Page) => (value: string) =>
  page.evaluate((state) => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

const twoPeople = (url: string) => Promise.all([signUp(url, 'Ana'), signUp(url, 'Ben')]);

test('Enter sends, but not with Shift or while composing, and typing on loses nothing', async ({
  server,
  open,
}) => {
  const [ana, ben] = await twoPeople(server.url);
  const { page, context } = await open(ana);
  await page.goto(`/messages?user=${ben.id}`);
  await composer(page).fill('  ');
  await expect(sendButton(page)).toBeDisabled();
  await composer(page).fill('');

  const devTools = await context.newCDPSession(page);
  await devTools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await devTools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 13,
  });
  await devTools.send('Input.insertText', { text: '日本' });
  // Safari's order: the composition has already ended when its Enter arrives.
  await devTools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('one\ntwo\nthree\nfour');
  await sendButton(page).dblclick();
  await write(page, 'five');

  await expect.poll(() => textsOnServer(ben)).toEqual(['日本\none', 'two', 'three', 'four', 'five']);
});

test('history beyond what the device keeps loads in place, once online', LONG, async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  await postNotes(ben, ana, 230);
  await expect
    .poll(() => query(server.env.DATABASE_URL, 'select id from message where archived'))
    .toHaveLength(30);
  const [{ conversationId }] = await ana.ok('GET', `/api/conversations/${ana.id}`);
  await ana.ok('POST', `/api/conversations/${conversationId}/read`, {});
  const { page } = await open(ana);
  await page.goto(`/messages?user=${ben.id}`);
  await expect(said(page, 'Note 230')).toBeInViewport();
  await expect(said(page, 'Note 180')).toHaveCount(0);

  await page.getByRole('button', { name: 'Show Earlier Messages' }).press('Enter');
  await expect(said(page, 'Note 131')).toBeAttached();
  await expect(said(page, 'Note 181')).toBeInViewport();

  await post(ben, ana, 'Still there?');
  await expect(page.getByRole('button', { name: '1 new message' })).toBeVisible();
  await expect(said(page, 'Note 181')).toBeInViewport();

  await server.stop();
  const scrollToTop = () => log(page).evaluate((element) => element.scrollTo(0, 0));
  for (const oldest of ['Note 81', 'Note 32']) {
    await scrollToTop();
    await expect(said(page, oldest)).toBeAttached();
  }
  await scrollToTop();
  await expect(log(page).getByText('They will load when you are back online.')).toBeVisible();

  await server.start();
  await expect(said(page, 'Note 1')).toBeAttached();
  await expect(said(page, 'Note 33')).toBeInViewport();
  await expect(log(page).getByText(/^Note \d+$/)).toHaveCount(230);
  await page.getByRole('button', { name: '1 new message' }).click();
  await expect(said(page, 'Still there?')).toBeInViewport();
});

test(
  'unread messages open at a divider, and are read only as they are seen',
  LONG,
  async ({ server, open }) => {
    const [ana, ben] = await twoPeople(server.url);

    const unread = async () => (await ana.ok('GET', `/api/conversations/${ana.id}`))[0].unreadCount;
    await postNotes(ben, ana, 60);
    const { page } = await open(ana, PHONE);
    await page.goto(`/messages?user=${ben.id}`);
    const divider = log(page).getByRole('heading', { name: 'Unread messages' });
    await expect(divider).toBeInViewport();
    await expect(said(page, 'Note 1')).toBeInViewport();
    await expect.poll(unread).toBeLessThan(60);
    expect(await unread()).toBeGreaterThan(40);

    await said(page, 'Note 30').evaluate((note) => note.scrollIntoView({ block: 'end' }));
    await expect.poll(unread).toBeLessThanOrEqual(30);
    expect(await unread()).toBeGreaterThan(25);
    await page.getByRole('button', { name: 'new messages' }).click();
    await expect.poll(unread).toBe(0);

    // Those that arrive in an open thread do not push each other off the screen unseen.
    const setVisibility = visibilityOf(page);
    await setVisibility('hidden');
    for (let n = 61; n <= 100; n++) await post(ben, ana, `Note ${n}`);
    await expect(said(page, 'Note 100')).toBeAttached();
    await setVisibility('visible');
    await expect(said(page, 'Note 61')).toBeInViewport();
    await expect(divider).toBeInViewport();
    await expect.poll(unread).toBeLessThan(40);
    expect(await unread()).toBeGreaterThan(20);
  },
);

test('reading clears the count on every device, and the sender sees Seen', LONG, async ({ server, open }) => {
  const [ana, ben] = await twoPeople(server.url);
  const [{ page: sender }, { page: desk }, { page: phone }] = [
    await open(ana),
    await open(ben),
    await open(ben, PHONE),
  ];
  await Promise.all([
    sender.goto(`/messages?userId=${ben.id}`),
    desk.goto('/messages'),
    phone.goto('/messages'),
  ]);
  await write(sender, 'Are you free on Friday?');
  await write(sender, 'Any time after nine.');
  await expect(conversations(desk)).toContainText('2 unread');
  await expect(said(sender, 'Sent')).toBeVisible();

  await conversations(phone).click();
  await expect(said(sender, 'Seen')).toBeVisible();
  await expect(conversations(desk)).not.toContainText('unread');

  const setVisibility = visibilityOf(phone);
  await setVisibility('hidden');
  await write(sender, 'Or Saturday.');
  await expect(said(phone, 'Or Saturday.')).toBeVisible();
  // A read mark would have been queued before this reply, and so would arrive with it.
  await write(phone, 'One moment.');
  await expect(conversations(desk)).toContainText(/One moment\..*1 unread/);
  await setVisibility('visible');
  await expect(conversations(desk)).not.toContainText('unread');
});
