import { nanoid } from 'nanoid';
import { signUp } from '../support/api-client';
import { pushAll } from '../support/push-all';
import { HOUSE } from '../support/reports';
import { button, choice, moreActions } from '../support/steps';
import { expect, test } from './fixtures';

test('a manager finds, selects and settles tasks in the table, by keyboard and offline', async ({
  server,
  open,
}) => {
  const [cora, ben] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Ben')];
  const homes = ['Alder', 'Birch', 'Cedar', 'Dogwood'].map((name) => ({
    propertyId: nanoid(),
    name,
    streetAddress: `12 ${name} St`,
    location: 'Austin, TX',
  }));
  await pushAll(cora, 'property.add', homes);
  for (const { propertyId, name } of homes) {
    const outline = name === 'Birch' ? HOUSE : undefined;
    const { id } = await cora.postTask({ title: 'Inspect', propertyId, location: '', outline });
    const bid = await ben.placeBid(id);
    if (name === 'Dogwood') break;
    await cora.ok('POST', `/api/bids/${bid.id}/accept`, {});
    if (outline)
      await ben.ok('POST', `/api/tasks/${id}/proof`, { item: 'sink', result: 'defect', severity: 'major' });
    await ben.ok('POST', `/api/tasks/${id}/finish`, {});
  }
  const { page } = await open(cora);
  await page.goto('/my-tasks');
  const rows = page.locator('tbody[aria-label]');
  const dialog = page.getByRole('dialog');
  async function act(name: string, result: string) {
    await button(page, name).click();
    await button(dialog, name).click();
    await expect(dialog.getByRole('status')).toContainText(result);
  }
  async function finish() {
    await button(dialog, 'Done').click();
    await dialog.waitFor({ state: 'detached' });
  }
  const selectAll = () => page.getByRole('checkbox', { name: 'Select all' }).check();

  await test.step('search and order are kept in the address', async () => {
    await button(page, 'Property').click();
    await page.getByRole('searchbox').pressSequentially('ben ced');
    await expect(page).toHaveURL('/my-tasks?sort=property&q=ben+ced');
    await expect(rows).toHaveText([/Cedar.*Ben Sample.*Done.*\$150.*To confirm/]);
    await button(page, 'Clear search').click();
    await expect(rows).toHaveText([/Alder/, /Birch/, /Cedar/, /Dogwood.*1 bid/]);
    await button(page, 'Bids and actions for Inspect, Dogwood').click();
    await expect(button(rows.last(), 'Accept Bid')).toBeVisible();
  });

  await test.step('a job with a defect is left out of confirming, and offline nothing is called done', async () => {
    await page.context().setOffline(true);
    await rows.first().getByRole('checkbox').focus();
    for (const key of ['Shift+ArrowDown', 'Shift+End', 'Enter', 'Enter']) await page.keyboard.press(key);
    await expect(dialog.getByRole('listitem').filter({ hasText: 'Birch' })).toContainText('1 major defect');
    await button(dialog, 'Confirm 2 Jobs').click();
    await expect(dialog.getByRole('status')).toHaveText(/^2 are saved on this device/);
    await page.context().setOffline(false);
    await expect(dialog.getByRole('status')).toHaveText('2 jobs confirmed');
    await finish();
    await expect(rows).toHaveText([/Completed/, /To confirm/, /Completed/, /Open/]);
  });

  await test.step('each action takes only the tasks that it suits', async () => {
    await selectAll();
    await act('Record 3 as Paid', '3 payments recorded');
    await finish();
    await selectAll();
    await act('Post 2 Again', '2 tasks posted again');
    await finish();
    await expect(rows.filter({ hasText: 'Offered' })).toHaveText([/12 Alder St.*Ben/, /12 Cedar St.*Ben/]);
  });

  await test.step('a task that moved on meanwhile is named, with the cause', async () => {
    await selectAll();
    await button(page, 'Cancel 3 Tasks').click();
    await ben.ok('POST', `/api/tasks/${(await cora.ok('GET', '/api/my-tasks'))[0].id}/take`, {});
    await button(dialog, 'Cancel 3 Tasks').click();
    await expect(dialog.getByRole('status')).toHaveText(
      /2 tasks canceled.*1 could not be done.*Inspect, Cedar/,
    );
    await finish();
  });

  await moreActions(page, 'Spending');
  await expect(page.getByRole('list', { name: 'By category' })).toContainText('3 jobs $450.00');
  await choice(page, 'Property').selectOption('Alder');
  await expect(page.getByRole('list', { name: 'By category' })).toContainText('1 job $150.00');
});
