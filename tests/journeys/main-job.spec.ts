import { signUp } from '../support/api-client';
import { expect, OFFLINE, WHOLE, PHONE, readyForOffline, test } from './fixtures';
import { bidOn, button, confirm, fillTask, link, myBid, said, syncStatus, write } from '../support/steps';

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
  await link(doer, 'View Your Bid').click();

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
    protocol: 1,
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
  'work done with the server stopped survives closing the browser, and arrives once',
  WHOLE,
  async ({ server, open }) => {
    const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
    const task = await cora.postTask({ title: TITLE });
    const phone = await open(dev, PHONE);
    await phone.page.goto('/browse');
    await expect(phone.page.getByRole('article', { name: TITLE })).toBeVisible();
    await readyForOffline(phone.page);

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

test(
  'queued bids on an assigned and an edited task come back with the reason and their text',
  OFFLINE,
  async ({ server, open }) => {
    const [cora, dev, rita] = await Promise.all(
      ['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)),
    );
    const [taken, edited] = [
      await cora.postTask({ title: 'Taken' }),
      await cora.postTask({ title: 'Edited' }),
    ];
    const { page, context } = await open(dev, PHONE);
    await page.goto('/browse');
    await expect(page.getByRole('article')).toHaveCount(2);
    await readyForOffline(page);

    await context.setOffline(true);
    await bidOn(page, 'Taken', '110');
    await bidOn(page, 'Edited', '120');
    await cora.ok('POST', `/api/bids/${(await rita.placeBid(taken.id)).id}/accept`);
    await cora.ok('PATCH', `/api/tasks/${edited.id}`, { description: 'And the attic too.' });
    await context.setOffline(false);

    await expect(syncStatus(page)).toHaveAccessibleName('Sync status: 2 not sent');
    await syncStatus(page).click();
    const refused = (name) => page.getByRole('dialog', { name: 'Sync' }).getByRole('article', { name });
    await expect(refused('Bid: Taken')).toContainText(
      /already been assigned.*110.*I have a moisture meter\./s,
    );
    await expect(refused('Bid: Edited')).toContainText(
      /was edited.*And the attic too\..*120.*I have a moisture meter\./s,
    );
    await expect(link(refused('Bid: Taken'), 'Edit and send again')).toBeHidden();
    expect(await dev.ok('GET', '/api/my-bids')).toEqual([]);

    await button(refused('Bid: Edited'), 'Confirm and send').click();
    await expect
      .poll(() => dev.ok('GET', '/api/my-bids'))
      .toMatchObject([{ amount: '120.00', termsRevision: 2 }]);
  },
);

test(
  'two devices accept different bids at once: one wins, and every device agrees',
  OFFLINE,
  async ({ server, open }) => {
    const [cora, dev, rita] = await Promise.all(
      ['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)),
    );
    const task = await cora.postTask();
    await dev.placeBid(task.id, { amount: 111 });
    await rita.placeBid(task.id, { amount: 222 });
    const devices = [await open(cora), await open(cora, PHONE)];
    const doers = [await open(dev), await open(rita)];
    for (const { page } of [...devices, ...doers]) await page.goto(`/task/${task.id}`);

    for (const [index, { page, context }] of devices.entries()) {
      const bid = page.getByRole('article').filter({ hasText: ['Dev Sample', 'Rita Sample'][index] });
      await expect(bid).toBeVisible();
      await readyForOffline(page);
      await context.setOffline(true);
      await confirm(page, 'Accept Bid', bid);
      await expect(syncStatus(page)).toHaveAccessibleName(/1 waiting/);
      await expect(page.getByRole('region', { name: 'Agreement' })).toBeHidden();
    }
    await Promise.all(devices.map(({ context }) => context.setOffline(false)));

    for (const { page } of devices)
      await expect(syncStatus(page)).not.toHaveAccessibleName(/waiting|Offline/);
    const winner = [dev.id, rita.id].indexOf((await cora.ok('GET', `/api/tasks/${task.id}`)).assignedTo);
    for (const { page } of [...devices, doers[winner]]) {
      await expect(page.getByRole('region', { name: 'Agreement' })).toContainText(['$111', '$222'][winner]);
    }
    await expect(syncStatus(devices[winner].page)).toHaveAccessibleName('Sync status: Up to date');
    await expect(syncStatus(devices[1 - winner].page)).toHaveAccessibleName('Sync status: 1 not sent');
    await expect(myBid(doers[1 - winner].page).getByText('Rejected', { exact: true })).toBeVisible();
  },
);

test('Background Sync sends waiting work with the page closed', WHOLE, async ({ server, open }) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  await cora.postTask({ title: TITLE });
  const { page, context } = await open(dev, PHONE);
  await page.goto('/browse');
  await expect(page.getByRole('article', { name: TITLE })).toBeVisible();
  await readyForOffline(page);

  await context.setOffline(true);
  await bidOn(page, TITLE, '150');
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
    .toEqual(['outbox']);
  await context.newPage();
  await page.close();
  expect(await dev.ok('GET', '/api/my-bids')).toEqual([]);
  await context.setOffline(false);

  await expect.poll(() => dev.ok('GET', '/api/my-bids')).toMatchObject([{ amount: '150.00' }]);
});

test('with websockets blocked, changes still arrive', async ({ server, open }) => {
  const { page } = await open(await signUp(server.url, 'Dev'));
  await page.routeWebSocket('**/api/sync/stream', (socket) => socket.close());
  await page.goto('/browse');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await (await signUp(server.url, 'Cora')).postTask({ title: TITLE });
  await expect(page.getByRole('article', { name: TITLE })).toBeVisible();
});
