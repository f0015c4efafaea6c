import { PROTOCOL_VERSION } from '../../shared/protocol/constants';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { bidOn, button, confirm, fillTask, link, myBid, said, syncStatus, write } from '../support/steps';
import { expect, LONG, readyForOffline, test, WHOLE } from './fixtures';

const TITLE = 'Stage a bungalow';

test('two people post, bid, hire and talk with no reload, and a third sees none of it', async ({
  server,
  open,
}) => {
  const [cora, dev, sam] = await Promise.all(['Cora', 'Dev', 'Sam'].map((name) => signUp(server.url, name)));
  const [{ page: creator }, { page: doer }, { page: third }] = [
    await open(cora),
    await open(dev, PHONE),
    await open(sam),
  ];
  const traffic = [];
  third.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => traffic.push(String(payload))),
  );
  // In the page, since DevTools does not always keep a body that was read as a stream.
  await third.exposeFunction('record', (text) => void traffic.push(text));
  await third.addInitScript(() => {
    const send = fetch;
    window.fetch = async (...request) => {
      const response = await send(...request);
      await window.record(await response.clone().text());
      return response;
    };
  });
  await Promise.all([doer.goto('/browse'), third.goto('/browse'), creator.goto('/post-task')]);
  await expect(syncStatus(third)).toHaveAccessibleName(/Up to date/);

  await fillTask(creator, '$300');
  await button(creator, 'Post Task').click();
  await creator.getByRole('link', { name: TITLE }).click();
  await bidOn(third, TITLE, '290');
  await bidOn(doer, TITLE, '271.83');
  await expect(doer.getByText('Bid submitted!')).toBeVisible();
  await link(doer, 'Your Bid: $271.83').click();

  await confirm(creator, 'Accept Bid', creator.getByRole('article').filter({ hasText: 'Dev Sample' }));
  await expect(myBid(doer).getByText('Accepted', { exact: true })).toBeVisible();
  await expect(third.getByRole('article', { name: TITLE })).toBeHidden();

  await doer
    .getByRole('main')
    .getByRole('link', { name: /^Message/ })
    .first()
    .click();
  await write(doer, 'Is there a side gate?');
  await creator
    .getByRole('banner')
    .getByRole('link', { name: /Messages/ })
    .first()
    .click();
  await creator
    .getByRole('list', { name: 'Conversations' })
    .getByRole('link', { name: /Dev Sample/ })
    .click();
  await expect(said(creator, 'Is there a side gate?')).toBeVisible();
  await write(creator, 'Yes, the code is 4417#');
  await expect(said(doer, 'Yes, the code is 4417#')).toBeVisible();

  // Frames come in order, so once this task shows, all that came before it has been recorded.
  await cora.postTask({ title: 'The last word' });
  await expect(third.getByRole('article', { name: 'The last word' })).toBeVisible();
  // Views travel as PostgreSQL writes them, with a space after each name.
  const streamed = traffic.join().replaceAll('": ', '":');
  const { installationId, userId } = await sam.ok('GET', '/api/config');
  const fromScratch = await sam.ok('POST', '/api/sync/pull', {
    protocol: PROTOCOL_VERSION,
    installationId,
    userId,
    cursors: [],
  });
  const [winning] = await dev.ok('GET', '/api/my-bids');
  for (const received of [streamed, JSON.stringify(fromScratch)]) {
    for (const own of [TITLE, '"amount":29000', sam.email]) expect(received).toContain(own);
    for (const secret of [winning.id, '"amount":27183', 'side gate', '4417#', cora.email, dev.email]) {
      expect(received).not.toContain(secret);
    }
  }
});

test(
  'waiting work is sent with the page closed, survives closing the browser, and arrives once',
  { tag: [WHOLE.tag, LONG.tag] },
  async ({ server, open }) => {
    const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
    const task = await cora.postTask({ title: TITLE });
    const earlier = await cora.postTask({ title: 'Clear a gutter' });
    const phone = await open(dev, PHONE);
    await phone.page.goto('/browse');
    await expect(phone.page.getByRole('article', { name: TITLE })).toBeVisible();
    await readyForOffline(phone.page);

    await test.step('Background Sync', async () => {
      const { page, context } = phone;
      await context.setOffline(true);
      await bidOn(page, earlier.title, '90');
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
        .toEqual(['outbox']);
      phone.page = await context.newPage();
      await page.close();
      expect(await dev.ok('GET', '/api/my-bids')).toEqual([]);
      await context.setOffline(false);
      await expect.poll(() => dev.ok('GET', '/api/my-bids')).toMatchObject([{ amount: '90.00' }]);
      await phone.page.goto('/browse');
      await expect(syncStatus(phone.page)).toHaveAccessibleName('Sync status: Up to date');
    });

    await server.stop();
    await phone.page.reload();
    await bidOn(phone.page, TITLE, '150');
    await expect(phone.page.getByText('Saved on this device', { exact: true })).toBeVisible();
    await phone.page
      .getByRole('article', { name: TITLE })
      .getByRole('link', { name: /^Message/ })
      .click();
    await write(phone.page, 'Writing from the basement');
    await expect(syncStatus(phone.page)).toHaveAccessibleName('Sync status: 2 waiting, Offline');
    await phone.close();

    await server.start();
    const page = await phone.launch();
    const secondTab = await phone.context.newPage();
    await Promise.all([page.goto(`/task/${task.id}`), secondTab.goto('/messages')]);
    for (const tab of [page, secondTab])
      await expect(syncStatus(tab)).toHaveAccessibleName('Sync status: Up to date');

    await expect(myBid(page).getByText('Sent', { exact: true })).toBeVisible();
    expect((await cora.ok('GET', `/api/tasks/${task.id}`)).bids).toMatchObject([{ amount: '150.00' }]);
    const [thread] = await cora.ok('GET', `/api/conversations/${cora.id}`);
    expect(await cora.ok('GET', `/api/messages/${thread.conversationId}`)).toMatchObject([
      { content: 'Writing from the basement' },
    ]);
  },
);
