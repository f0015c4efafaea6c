import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { bidOn, button, confirm, link, myBid, syncStatus } from '../support/steps';
import { expect, test } from './fixtures';

const TITLE = 'Stage a bungalow';

test('queued bids on an assigned and an edited task come back with the reason and their text', async ({
  server,
  open,
}) => {
  const [cora, dev, rita] = await Promise.all(
    ['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)),
  );
  const [taken, edited] = [await cora.postTask({ title: 'Taken' }), await cora.postTask({ title: 'Edited' })];
  const { page, context } = await open(dev, PHONE);
  await page.goto('/browse');
  await expect(page.getByRole('article')).toHaveCount(2);

  await context.setOffline(true);
  await bidOn(page, 'Taken', '110');
  await bidOn(page, 'Edited', '120');
  await cora.ok('POST', `/api/bids/${(await rita.placeBid(taken.id)).id}/accept`);
  await cora.ok('PATCH', `/api/tasks/${edited.id}`, { description: 'And the attic too.' });
  await context.setOffline(false);

  await expect(syncStatus(page)).toHaveAccessibleName('Sync status: 2 not sent');
  await syncStatus(page).click();
  const refused = (name) => page.getByRole('dialog', { name: 'Sync' }).getByRole('article', { name });
  await expect(refused('Bid: Taken')).toContainText(/already been assigned.*110.*I have a moisture meter\./s);
  await expect(refused('Bid: Edited')).toContainText(
    /was edited.*And the attic too\..*120.*I have a moisture meter\./s,
  );
  await expect(link(refused('Bid: Taken'), 'Edit and Send Again')).toBeHidden();
  expect(await dev.ok('GET', '/api/my-bids')).toEqual([]);

  await button(refused('Bid: Edited'), 'Confirm and Send').click();
  await expect
    .poll(() => dev.ok('GET', '/api/my-bids'))
    .toMatchObject([{ amount: '120.00', termsRevision: 2 }]);
});

test('two devices accept different bids at once: one wins, and every device agrees', async ({
  server,
  open,
}) => {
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
    await context.setOffline(true);
    await confirm(page, 'Accept Bid', bid);
    await expect(syncStatus(page)).toHaveAccessibleName(/1 waiting/);
    await expect(page.getByRole('region', { name: 'Agreement' })).toBeHidden();
  }
  await Promise.all(devices.map(({ context }) => context.setOffline(false)));

  for (const { page } of devices) await expect(syncStatus(page)).not.toHaveAccessibleName(/waiting|Offline/);
  const winner = [dev.id, rita.id].indexOf((await cora.ok('GET', `/api/tasks/${task.id}`)).assignedTo);
  for (const { page } of [...devices, doers[winner]]) {
    await expect(page.getByRole('region', { name: 'Agreement' })).toContainText(['$111', '$222'][winner]);
  }
  await expect(syncStatus(devices[winner].page)).toHaveAccessibleName('Sync status: Up to date');
  await expect(syncStatus(devices[1 - winner].page)).toHaveAccessibleName('Sync status: 1 not sent');
  await expect(myBid(doers[1 - winner].page).getByText('Rejected', { exact: true })).toBeVisible();
});

test('with websockets blocked, changes still arrive', async ({ server, open }) => {
  const { page } = await open(await signUp(server.url, 'Dev'), { ...PHONE, blocksWebSockets: true });
  await page.goto('/browse');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await (await signUp(server.url, 'Cora')).postTask({ title: TITLE });
  await expect(page.getByRole('article', { name: TITLE })).toBeVisible();
});
