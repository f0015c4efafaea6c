import { DAY, HOUR } from '../../shared/values/time/time';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, confirm, field, fillTask, link, region, unfoldOption } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('a standing order passes down the line, and a late acceptance comes back refused', async ({
  server,
  open,
}) => {
  const [cora, dev, rita, omar] = await Promise.all(
    ['Cora', 'Dev', 'Rita', 'Omar'].map((name) => signUp(server.url, name)),
  );
  await cora.ok('POST', `/api/users/${rita.id}/favourite`);
  const { page } = await open(cora, PHONE);
  await page.goto('/post-task');
  await fillTask(page, '300');
  await unfoldOption(page, 'More options', 'Checklist');
  await field(page, 'Checklist').fill('Lock up');
  await field(page, 'Checklist').press('Enter');
  await field(page, 'Checklist').fill('Dress the porch');
  await button(page, 'Add Item').click();
  await button(page, 'Move up: Dress the porch').click();
  await field(page, 'Checklist').fill('Return the key');

  await unfoldOption(page, 'Ask chosen doers first');
  const suggested = page.getByRole('list', { name: 'Doers to add' }).getByRole('button');
  await expect(suggested.first()).toHaveText(/Rita Sample Favorite/);
  await suggested.first().click();
  await page.getByRole('searchbox', { name: 'Find a doer' }).fill('dev');
  await expect(suggested).toHaveText([/Dev Sample/]);
  await page.keyboard.press('Enter');
  await button(page, 'Move up: Dev Sample').click();
  await choice(page, 'Time for each doer').selectOption('4 hours');
  await expectSound(page, 'the post form with a standing order');
  await button(page, 'Post Task').click();

  const turns = region(page, 'Doers asked in turn').getByRole('listitem');
  await expect(turns).toHaveText([/Dev.*Their turn until/, /Rita.*for 4 hours/, /Everyone/]);
  const path = new URL(page.url()).pathname;
  const whoSees = () =>
    Promise.all(
      [dev, rita, omar].map(
        async (doer) => (await doer.request('GET', path.replace('task', 'api/tasks'))).status === 200,
      ),
    );
  expect(await whoSees()).toEqual([true, false, false]);

  const first = await open(dev, PHONE);
  await first.page.goto(path);
  await expect(first.page.getByText(/Held for you until/)).toBeVisible();
  await expect(first.page.getByRole('list', { name: 'Checklist' }).getByRole('listitem')).toHaveText([
    'Dress the porch',
    'Lock up',
    'Return the key',
  ]);
  await first.context.setOffline(true);
  await confirm(first.page, 'Take Task');
  await expect(first.page.getByText('Take pending: not yet confirmed')).toBeVisible();

  await server.advance(4 * HOUR);
  await expect(turns).toHaveText([/Dev.*Time ran out/, /Rita.*Their turn until/, /Everyone/]);
  expect(await whoSees()).toEqual([false, true, false]);

  await first.context.setOffline(false);
  await expect(first.page.getByRole('heading', { name: 'Your time to answer ran out' })).toBeVisible();
  const refused = first.page.getByRole('article', { name: 'Taking a task: Stage a bungalow' });
  await expect(refused).toContainText('Your time to answer ran out before this arrived');
  await expect(refused.getByRole('button')).toHaveText(['Discard']);

  await server.advance(4 * HOUR);
  await expect(turns).toHaveText([/Time ran out/, /Time ran out/, /Open to all doers now/]);
  expect(await whoSees()).toEqual([true, true, true]);
  await expect(button(first.page, 'Place a Bid')).toBeVisible();
  await expect(refused.getByRole('button')).toHaveText(['Discard']);
});

test('a good doer becomes a favourite, and is hired again every week at the old price', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev', 'Rita'].map((name) => signUp(server.url, name)));
  const task = await cora.postTask({ checklist: ['Test the sump pump'] });
  await cora.ok('POST', `/api/bids/${(await dev.placeBid(task.id)).id}/accept`);
  await cora.ok('POST', `/api/tasks/${task.id}/complete`);
  const { page } = await open(cora, PHONE);
  await page.goto(`/task/${task.id}`);
  await button(page, 'Favorite: Dev Sample').dblclick();
  await expect(page.getByText('Added to favorites')).toBeVisible();

  await link(page, 'Hire Again').click();
  await expect(page.getByText('Private task for Dev Sample')).toBeVisible();
  await expect(field(page, 'Budget')).toHaveValue('150');
  await field(page, 'Budget').fill('200');
  await region(page, 'What you paid before')
    .getByRole('button', { name: /Inspect a basement/ })
    .click();
  await expect(field(page, 'Budget')).toHaveValue('150');
  await button(page, 'Add Backup Doers').click();
  await unfoldOption(page, 'Repeat');
  await choice(page, 'How often').selectOption('Weekly');
  await page.getByRole('checkbox', { name: 'Offer it to the last doer first' }).check();
  await expectSound(page, 'Hire Again');
  await button(page, 'Post Task').click();
  await expect(region(page, 'Doers asked in turn')).toContainText('Their turn until');
  await expect(region(page, 'Repeating task')).toContainText('Repeats weekly. Next on');
  await dev.ok('POST', `${new URL(page.url()).pathname.replace('task', 'api/tasks')}/take`);

  await server.advance(7 * DAY + HOUR);
  await link(page, 'See the latest one').click();
  await expect(region(page, 'Doers asked in turn').getByRole('listitem')).toHaveText([
    /Dev.*until/,
    /Everyone/,
  ]);
  await expect(region(page, 'At a glance')).toContainText('$150');
  await expect(region(page, 'Task details')).toContainText('Test the sump pump');

  const weekly = await cora.postTask({ title: 'Mow a lawn', repeat: 'weekly' });
  await confirm(page, 'Stop Repeating');
  await expect(page.getByText('It will not repeat again')).toBeVisible();
  await cora.ok('PUT', '/api/users/profile', { userType: 'doer' });
  await server.advance(7 * DAY + HOUR);
  await page.goto('/my-tasks-and-bids?tab=tasks');
  await expect(page.getByRole('list', { name: 'Repeating tasks' }).getByRole('listitem')).toHaveText([
    new RegExp(`${weekly.title}.*could not be posted`),
  ]);

  await cora.ok('PUT', '/api/users/profile', { userType: 'both' });
  await page.goto('/browse-doers');
  await button(page, 'Filters').click();
  await page.getByRole('checkbox', { name: 'Favorites' }).click();
  await expect(page.getByRole('article')).toHaveText([/Dev Sample.*Austin/]);
  await dev.ok('PUT', '/api/users/profile', { profilePrivacy: 'private' });
  await expect(page.getByRole('article')).toHaveText([/Dev Sample.*no doer profile/]);
  await button(page, 'Favorite: Dev Sample').click();
  await expect(page.getByText('Tap the heart on a doer')).toBeVisible();
});
