import { signUp, taskFields } from '../support/api-client';
import { pushAll } from '../support/push-all';
import { PHONE } from '../support/screen-sizes';
import { button, chooseCategory, confirm, field, link, region } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('twelve inspections are posted offline in a few actions, and their doer takes some', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  await cora.ok('POST', `/api/users/${dev.id}/favourite`);
  await pushAll(
    cora,
    'property.add',
    Array.from({ length: 13 }, (_, n) => ({
      propertyId: `p${n}`,
      name: n < 12 ? `Elm ${n + 1}` : 'Barn',
      streetAddress: `${n + 1} Secret St`,
      location: 'Austin, TX',
    })),
  );
  const { page, context } = await open(cora, PHONE);
  await page.goto('/post-task');
  await expect(button(page, 'Choose from Your Properties')).toBeVisible();
  await context.setOffline(true);
  const actions = [
    () => field(page, 'Title').fill('Spring inspection'),
    () => chooseCategory(page, 'Home Inspection'),
    () => field(page, 'Description').fill('Roof, gutters and smoke alarms.'),
    () => field(page, 'Budget').fill('90.10'),
    () => button(page, 'Choose from Your Properties').click(),
    () => page.getByRole('searchbox', { name: 'Find a property' }).fill('elm'),
    () => page.getByRole('checkbox', { name: 'Select all 12' }).check(),
    () => page.locator('summary').getByText('Send to one doer').click(),
    () => page.getByRole('list', { name: 'Doers to add' }).getByRole('button').first().click(),
    () => page.getByRole('radio', { name: 'Pick a date' }).check(),
    () => page.getByLabel('Date', { exact: true }).fill('2098-03-18'),
    () => page.getByRole('radio', { name: 'On that day' }).check(),
    () => button(page, 'Post 12 Tasks').click(),
  ];
  for (const action of actions) await action();
  expect(actions.length).toBeLessThanOrEqual(20);
  const tasks = page.getByRole('list', { name: 'Tasks' }).getByRole('listitem');
  await expect(tasks).toHaveCount(12);
  await expect(tasks.filter({ hasText: 'Elm 12' })).toContainText(/Elm 12.*#12.*On Tue, Mar 18.*Waiting/);
  await context.setOffline(false);
  await expect(tasks.filter({ hasText: 'Elm 12' })).toContainText('Open');

  const doer = await open(dev, PHONE);
  await doer.page.goto('/today');
  await doer.page.getByRole('link', { name: /12 invitations to answer/ }).click();
  await doer.page.getByRole('checkbox', { name: 'Spring inspection #2', exact: true }).uncheck();
  await expect(doer.page.getByRole('main')).not.toContainText(/Elm|Secret/);
  await expectSound(doer.page, 'a batch');
  await button(doer.page, 'Take 11 Tasks').click();
  // Eleven fees of $2.70, where 3% of the total would be $29.73.
  await expect(doer.page.getByRole('alertdialog')).toContainText(/\$29\.70.*\$961\.40/);
  await button(doer.page.getByRole('alertdialog'), 'Take').click();
  await expect(tasks.filter({ hasText: 'Taken' })).toHaveCount(11);
  await expect
    .poll(async () => (await dev.ok('GET', '/api/notifications')).map(({ title }) => title))
    .toEqual(['Cora Sample invited you to 12 tasks']);
});

test('a doer agrees to every visit, and the creator skips one and changes the price', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const { id } = await cora.postTask({
    title: 'Mow',
    dueDate: '2098-03-03',
    dueOn: true,
    repeat: 'weekly',
    repeatEvery: 2,
    invitedDoerId: dev.id,
  });
  const doer = (await open(dev, PHONE)).page;
  await doer.goto('/today');
  await doer.getByRole('link', { name: /Repeating visits to agree to/ }).click();
  await confirm(doer, 'Agree to Every Visit');
  await expect(doer.getByText(/Each visit is yours/)).toBeVisible();
  await doer.goto('/today');
  await expect(doer.getByRole('region', { name: /Mar 3, 2098/ })).toContainText('Mow');

  const { page } = await open(cora, PHONE);
  await page.goto(`/task/${id}`);
  await link(page, 'Manage Visits').click();
  await button(page, 'Skip Mon, Mar 17, 2098').click();
  await expect(
    page.getByText('Repeats every 2 weeks. The visit after Mon, Mar 3, 2098 is on Mon, Mar 31, 2098.'),
  ).toBeVisible();
  await expectSound(page, 'a repeating task');
  await button(page, 'Edit Later Visits').click();
  await field(page, 'Price per visit').fill('45');
  await button(page, 'Save Changes').click();
  await expect(doer.getByRole('link', { name: /Repeating visits to agree to/ })).toBeVisible();

  const propertyIds = ['a', 'b', 'c'];
  await pushAll(
    cora,
    'property.add',
    propertyIds.map((name) => ({ propertyId: name, name, location: 'Austin, TX' })),
  );
  const lawns = {
    title: 'Lawns',
    dueDate: '2098-04-07',
    repeat: 'weekly',
    repeatEvery: 2,
    invitedDoerId: dev.id,
  };
  await cora.ok('POST', '/api/batches', taskFields({ ...lawns, propertyIds }));
  // A second line on Today would make this ambiguous.
  await doer.getByRole('link', { name: /Lawns/ }).click();
  await expect(region(doer, 'Repeating tasks')).toContainText('Repeats every 2 weeks');
  await region(doer, 'Repeating tasks').getByRole('checkbox', { name: 'Lawns #2' }).uncheck();
  await expectSound(doer, 'a repeating batch');
  await confirm(doer, 'Agree to Every Visit');
  await expect(doer.getByText('Every visit is agreed for 2 of 3.')).toBeVisible();

  await page.goto('/my-tasks');
  await page.locator('summary').getByText('Repeating tasks').click();
  await link(page, 'Lawns').click();
  const series = async () => (await cora.ok('GET', '/api/my-series')).filter(({ title }) => title !== 'Mow');
  await confirm(page, 'Skip Mon, Apr 21, 2098');
  await expect.poll(series).toMatchObject(propertyIds.map(() => ({ skipped: ['2098-04-21'] })));
  await confirm(page, 'Stop Repeating');
  await expect.poll(series).toMatchObject(propertyIds.map(() => ({ nextAt: null })));
});

test('a public batch takes one row of Browse until it is asked for, and its page has one’s own bids', async ({
  server,
  open,
}) => {
  const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  await cora.postTask({ title: 'Fence' });
  const propertyIds = ['a', 'b', 'c', 'd'];
  await pushAll(
    cora,
    'property.add',
    propertyIds.map((name) => ({ propertyId: name, name, location: 'Austin, TX' })),
  );
  await cora.ok('POST', '/api/batches', taskFields({ title: 'Lawns', propertyIds }));
  const { page } = await open(dev, PHONE);
  await page.goto('/browse');
  const titles = page.getByRole('article').getByRole('heading');
  await expect(page.getByText('5 tasks').first()).toBeVisible();
  await expect(titles).toHaveText([/Lawns #/, 'Fence']);
  await button(page, 'Show 3 More in Austin, TX').click();
  await expect(titles).toHaveCount(5);
  await button(page, 'Show Fewer').click();
  await expect(titles).toHaveCount(2);

  const lawns = (await cora.ok('GET', '/api/my-tasks')).filter(({ batch }) => batch);
  await dev.placeBid(lawns[0].id, { amount: 55 });
  await cora.ok('POST', `/api/bids/${(await dev.placeBid(lawns[1].id, { amount: 70 })).id}/accept`);
  await page.goto(`/batch/${lawns[0].batch.id}`);
  const row = ({ title }) => page.getByRole('listitem').filter({ hasText: title });
  await expect(row(lawns[0])).toContainText('Your Bid: $55');
  await expect(row(lawns[1])).toContainText('Taken by you');
  await button(row(lawns[2]), 'Place Bid').click();
  await expect(page.getByRole('dialog')).toContainText(lawns[2].title);
  await expect(field(page, 'Bid amount'), 'it starts from the latest bid').toHaveValue('70');
  await button(page, 'Submit Bid').click();
  await expect(row(lawns[2])).toContainText('Your Bid: $70');
});
