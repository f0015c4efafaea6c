import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, field, link, moreActions, region, syncStatus, toggleFold, write } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('an assistant joins, writes for the owner offline, and is removed', async ({ server, open }) => {
  const [cora, sam, dan] = await Promise.all(['Cora', 'Sam', 'Dan'].map((name) => signUp(server.url, name)));
  const { id: taskId } = await cora.postTask({ streetAddress: '12 Oak St', accessNotes: 'Code 4417' });
  const { conversationId } = await dan.ok('POST', '/api/messages', {
    receiverId: cora.id,
    taskId,
    content: 'When?',
  });
  const thread = `/messages?user=${dan.id}&task=${taskId}`;
  const contents = async () =>
    (await dan.ok('GET', `/api/messages/${conversationId}`)).map((one) => one.content);

  const { page: owner } = await open(cora);
  await owner.goto('/settings');
  await toggleFold(owner, 'Team');
  await button(owner, 'Invite an Assistant').click();
  await field(owner, 'Their name').fill('Sam');
  await owner.getByLabel('Your password').first().fill(PASSWORD);
  await button(owner, 'Make the Link').click();
  const { pathname, search } = new URL(await field(owner, 'Link for your assistant').inputValue());

  const { page, context } = await open(sam, PHONE);
  const banner = region(page, 'Whose account this is');
  await page.goto(pathname + search);
  await button(page, 'Join the Team').click();
  await expect(banner).toContainText('Acting for Cora Sample');
  await page.goto('/today');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(button(page, 'Calendar Subscription')).toHaveCount(0);
  await page.goto('/settings');
  await expect(page.getByText('Only Cora Sample can open this')).toBeVisible();

  await test.step('work for her is sent from their own account too', async () => {
    await page.goto(thread);
    await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
    await context.setOffline(true);
    await write(page, 'Thursday');
    await expect(page.getByText('Waiting to send')).toBeVisible();
    await expectSound(page, 'acting');
    await button(banner, 'Switch').click();
    await expect(banner).toContainText('Your own account1 unsent item in another account');
    await context.setOffline(false);
    await expect.poll(contents).toContain('Thursday');
    await page.goto('/browse');
    await expect(link(page, 'View Details')).toBeVisible();
    await expect(button(page, 'Place Bid')).toHaveCount(0);
    await link(page, 'View Details').click();
    await expect(region(page, 'At a glance')).toContainText('As their assistant you see the other bids');
    await expect(button(page, 'Place a Bid')).toHaveCount(0);
    await button(banner, 'Switch').click();
    await expect(banner).toContainText('Acting for Cora Sample');
    await page.goto(thread);
    await expect(page.getByText('Sam Sample for Cora Sample')).toBeVisible();
  });

  await test.step('a removal takes her data, and leaves their text', async () => {
    await page.goto(`/task/${taskId}`);
    await button(page, 'Edit Address').click();
    await page.getByRole('dialog').getByLabel('Access notes').fill('Code 4417, mind the dog');
    await button(page, 'Not Now').click();
    await moreActions(page, 'Duplicate');
    await field(page, 'Title').fill('Sweep porch');
    await expect(page.getByText('Autosaved on this device.')).toBeVisible();
    await page.goto(thread);
    await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
    await context.setOffline(true);
    await write(page, 'Or Friday');
    await expect(page.getByText('Waiting to send')).toBeVisible();
    await field(page, 'Message').fill('Half a thought');
    await owner.reload();
    await toggleFold(owner, 'Team');
    await button(owner.getByRole('list', { name: 'Team' }), 'Remove').click();
    await button(owner.getByRole('dialog'), 'Remove').click();
    await expect(owner.getByText('Your assistant')).toHaveCount(0);
    await context.setOffline(false);
    await expect(banner).toHaveCount(0);
    const holdsHers = async () =>
      (await context.indexedDB.databases()).some(({ name }) => name.includes(cora.id));
    await expect.poll(holdsHers).toBe(false);
    await syncStatus(page).click();
    const kept = (hasText: string) => page.getByRole('article').filter({ hasText });
    for (const words of ['Or Friday', 'Half a thought', 'mind the dog', 'Sweep porch'])
      await expect(kept(words)).toContainText('no longer an assistant of Cora Sample');
    await expect(kept('Sweep porch')).toContainText('Draft: New task');
    for (const hers of ['4417', 'Oak St']) await expect(kept(hers)).toHaveCount(0);
    await expect(button(page, 'Send Again')).toHaveCount(0);
    expect(await contents()).not.toContain('Or Friday');
  });
});
