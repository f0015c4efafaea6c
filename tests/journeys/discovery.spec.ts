import type { Page } from '@playwright/test';
import { signUp, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { expect, OFFLINE, PHONE, readyForOffline, test } from './fixtures';
import { button, choice, field, link } from '../support/steps';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const titles = (page: Page) => page.getByRole('article').getByRole('heading');
const search = (page: Page) => page.getByRole('searchbox');
const places = (page: Page) => page.getByRole('listbox', { name: 'Places' }).getByRole('option');
const reviews = (page: Page) =>
  page.getByRole('list', { name: 'Reviews', exact: true }).getByRole('listitem');

async function postMany(creator: ApiClient, count: number, fields = {}) {
  for (let n = 1; n <= count; n++) {
    await creator.postTask({
      title: `Job ${n}`,
      description: 'Details. '.repeat(1 + (n % 3) * 8),
      ...fields,
    });
  }
}

/** Seattle's cell now holds more than a device may, so devices elsewhere leave it out. */
const crowdSeattle = (server) =>
  query(server.env.DATABASE_URL, "update feed set task_count = 20000 where name = 'area:47,-123'");

async function scrollToCard(page: Page, name: string) {
  await page.waitForFunction((title) => {
    scrollTo(0, document.body.scrollHeight);
    return [...document.querySelectorAll('article h2')].some((heading) => heading.textContent === title);
  }, name);
}

test('search, distance and nearest first, kept in the address', async ({ server, open }) => {
  const creator = await signUp(server.url, 'Cora');
  const doer = await signUp(server.url, 'Dev');
  for (const [title, location] of [
    ['Paint for Zoë', 'Austin, TX'],
    ['100% clean', 'Round Rock, TX'],
    ['1000 flyers', 'Springfield, IL'],
    ['Edit a listing', 'Remote'],
  ]) {
    await creator.postTask({ title, location });
  }
  await creator.postTask({ title: 'Only for Dev', invitedDoerId: doer.id });
  const { page } = await open(doer);
  await page.goto('/browse');
  await expect(titles(page)).toHaveText(['Edit a listing', '1000 flyers', '100% clean', 'Paint for Zoë']);

  await search(page).pressSequentially('ze paint');
  await search(page).press('Home');
  await search(page).press('ArrowRight');
  await page.keyboard.type('oe zo');
  await expect(search(page)).toHaveValue('zoe zoe paint');
  await expect(titles(page)).toHaveText(['Paint for Zoë']);
  await search(page).fill('100%');
  await page.reload();
  await expect(titles(page)).toHaveText(['100% clean']);
  await button(page, 'Clear search').click();

  await choice(page, 'Sort by').selectOption('Nearest first');
  await expect(titles(page)).toHaveText(['Paint for Zoë', '100% clean', '1000 flyers', 'Edit a listing']);
  await choice(page, 'Distance').selectOption('Within 25 miles');
  await page.reload();
  await expect(titles(page)).toHaveText(['Paint for Zoë', '100% clean', 'Edit a listing']);
  await expect(choice(page, 'Distance')).toHaveAccessibleDescription('From Austin, TX');
  await expect(card(page, '100% clean')).toContainText(/Round Rock, TX · \d\d\smi/);
  await expect(card(page, 'Edit a listing').getByText('Remote', { exact: true })).toBeVisible();

  await field(page, 'Location').pressSequentially('Springfield');
  await expect(page.getByText('Which one do you mean?')).toBeVisible();
  await button(page, 'Springfield, IL').click();
  await expect(titles(page)).toHaveText(['1000 flyers', 'Edit a listing']);
});

test(
  'offline, places are suggested and found, and the page says what it covers',
  OFFLINE,
  async ({ server, open }) => {
    const creator = await signUp(server.url, 'Cora');
    await signUp(server.url, 'Bo', { location: 'Boulder, CO' });
    await creator.postTask({ title: 'Clear snow', location: 'Boulder, CO' });
    await creator.postTask({ title: 'Mow a lawn' });
    const { page, context } = await open(await signUp(server.url, 'Dev', { location: '' }), {
      ...PHONE,
      permissions: ['geolocation'],
      geolocation: { latitude: 40.02, longitude: -105.26 },
    });
    await page.goto('/browse?miles=25');
    await expect(titles(page)).toHaveCount(2);
    await expect(page.getByText('There is nowhere to measure from')).toBeVisible();
    await readyForOffline(page);
    await server.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText(/^Offline\. This covers all tasks, as of .*\d:\d\d/)).toBeVisible();

    await button(page, 'Filters (1)').click();
    await field(page, 'Location').click();
    await expect(places(page)).toHaveCount(9);
    await field(page, 'Location').pressSequentially('78701');
    await expect(places(page)).toHaveText(['Austin, TX']);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Location')).toHaveValue('Austin, TX');
    await expect(titles(page)).toHaveText(['Mow a lawn']);

    await button(page, 'Use my location').click();
    await expect(field(page, 'Location')).toHaveValue('Boulder, CO');
    await expect(titles(page)).toHaveText(['Clear snow']);
    await link(page.getByRole('main'), 'Doers').click();
    await expect(page.getByText(/^Offline\. This covers all task doers/)).toBeVisible();
    await expect(titles(page)).toHaveText(['Bo Sample']);
  },
);

test('a long list renders few cards, reaches its end, and Back returns to the same place', async ({
  server,
  open,
}) => {
  await postMany(await signUp(server.url, 'Cora'), 80);
  const { page } = await open(await signUp(server.url, 'Dev'));
  await page.goto('/browse');
  await expect(page.getByText('80 tasks')).toBeVisible();

  await expect(page.getByRole('listitem').filter({ hasText: 'Job 80' })).toHaveAttribute(
    'aria-setsize',
    '80',
  );
  await link(page, 'Job 80').focus();
  await scrollToCard(page, 'Job 1');
  expect(await page.getByRole('article').count()).toBeLessThan(25);
  for (let control = 0; control < 5; control++) await page.keyboard.press('Tab');
  await expect(link(page, 'Job 79')).toBeFocused();

  await scrollToCard(page, 'Job 4');
  await link(page, 'Job 4').click({ trial: true });
  const top = async () => (await card(page, 'Job 4').boundingBox()).y;
  const before = await top();
  await link(page, 'Job 4').click();
  await expect(page.getByRole('heading', { name: 'Job 4', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(card(page, 'Job 4')).toBeInViewport();
  await expect.poll(top).toBeCloseTo(before, -1);
});

test('a long list holds still as tasks are posted above, except at its top', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora');
  await postMany(cora, 40);
  const { page } = await open(await signUp(server.url, 'Dev'), PHONE);
  await page.goto('/browse');
  await expect(page.getByRole('listitem').filter({ hasText: 'Job 40' })).toHaveAttribute(
    'aria-setsize',
    '40',
  );
  await cora.postTask({ title: 'Seen at once' });
  await expect(link(page, 'Seen at once')).toBeInViewport();

  await scrollToCard(page, 'Job 1');
  await card(page, 'Job 5').evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await link(page, 'Job 5').click({ trial: true });
  const top = async () => (await card(page, 'Job 5').boundingBox()).y;
  const before = await top();
  await cora.postTask({ title: 'Far above' });
  await expect(page.getByText('42 tasks')).toBeAttached();
  await expect.poll(top).toBeCloseTo(before, -1);
});

test('tasks and people beyond the replica merge in when online', OFFLINE, async ({ server, open }) => {
  const far = await signUp(server.url, 'Farah', { location: 'Seattle, WA' });
  const unseen = await signUp(server.url, 'Uma', { location: 'Seattle, WA', userType: 'creator' });
  await postMany(far, 105, { location: 'Seattle, WA' });
  const near = await signUp(server.url, 'Cora');
  await near.postTask({ title: 'Job next door' });
  await crowdSeattle(server);
  const { page, context } = await open(await signUp(server.url, 'Dev'));
  await page.goto('/browse');
  await expect(page.getByText('100+ tasks')).toBeVisible();
  await expect(titles(page).nth(1)).toHaveText('Job 105');
  await scrollToCard(page, 'Job 1');
  await expect(page.getByText('106 tasks')).toBeVisible();

  await page.goto('/browse-doers?search=farah');
  await link(card(page, 'Farah Sample'), 'View Profile').click();
  await expect(page.getByRole('heading', { name: 'Farah Sample', level: 1 })).toBeVisible();

  await readyForOffline(page);
  await server.stop();
  await context.setOffline(true);
  await page.goto('/browse?search=job');
  await expect(page.getByText('This covers tasks in the areas near Austin, TX')).toBeVisible();
  await expect(titles(page)).toHaveText(['Job next door']);
  await page.goto(`/profile/${unseen.id}`);
  await expect(page.getByText('This profile is not on this device')).toBeVisible();

  await server.start();
  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: 'Uma Sample', level: 1 })).toBeVisible();
});

test('the directories lead to a public profile with its reviews', OFFLINE, async ({ server, open }) => {
  const creator = await signUp(server.url, 'Cora', { userType: 'creator' });
  const doer = await signUp(server.url, 'Zoë', { userType: 'doer' });
  const viewer = await signUp(server.url, 'Vic');
  const categories = ['Cleaning', 'Handyman', 'Pet Care', 'Delivery', 'Design', 'Writing'];
  await doer.ok('POST', '/api/service-profile', {
    services: categories.map((category) => ({ category, rate: '45', experience: '3-5 years' })),
    availability: ['Weekends'],
    qualifications: ['Insured'],
  });
  for (const category of categories.slice(0, 4)) {
    const { id } = await creator.postTask({ category });
    await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
    await creator.ok('POST', `/api/tasks/${id}/complete`);
    await creator.ok('POST', `/api/tasks/${id}/reviews`, { rating: 5, comment: `Fine ${category}` });
    await doer.ok('POST', `/api/tasks/${id}/reviews`, { rating: 4 });
  }
  await creator.postTask({ title: 'Sweep a porch', category: 'Cleaning' });

  const { page, context } = await open(viewer);
  const main = page.getByRole('main');
  await page.goto('/browse-doers');
  const zoe = card(page, 'Zoë Sample');
  await expect(zoe.getByRole('img', { name: 'Rated 5 out of 5, 4 reviews' })).toBeVisible();
  await expect(titles(page)).toHaveText(['Zoë Sample', 'Vic Sample']);
  await expect(zoe.getByText('+ 1 more')).toHaveCount(2);
  await expect(zoe).not.toContainText('Cora');
  await expect(link(zoe, 'Hire Directly')).toHaveAttribute('href', `/post-task?invite=${doer.id}`);
  await expect(card(page, 'Vic Sample')).toContainText('No reviews yet');
  await expect(card(page, 'Vic Sample').getByRole('link')).toHaveText(['Vic Sample', 'View Profile']);
  await search(page).fill('nobody');
  await expect(page.getByText('No task doers found matching your criteria.')).toBeVisible();
  await search(page).fill('zoe');
  await link(zoe, 'View Profile').click();
  await expect(reviews(page)).toHaveCount(4);
  await expect(main).toContainText(/Cleaning\$45 \/ hourExperience: 3-5 years.*Weekends.*Insured/);

  await page.goto('/profile/nobody');
  await expect(page.getByText('Profile not found.')).toBeVisible();
  await page.goto(`/profile/${viewer.id}`);
  await expect(link(main, 'Edit Profile')).toHaveAttribute('href', '/profile');

  await readyForOffline(page);
  await server.stop();
  await context.setOffline(true);
  await page.goto('/browse-creators?category=Cleaning');
  await expect(titles(page)).toHaveText(['Cora Sample']);
  await expect(card(page, 'Cora Sample')).toContainText(/Active tasks1Completed tasks4.*\+1 more/);
  await link(main, 'View Profile').click();
  await expect(link(main, 'Sweep a porch')).toBeVisible();
  await expect(reviews(page)).toHaveCount(3);
  await expect(page.getByText('Showing 3 of 4 reviews. The rest need a connection.')).toBeVisible();
  await expect(link(main, 'Hire Directly')).toHaveCount(0);
  await link(main, 'Message').click();
  await expect(field(page, 'Message')).toBeVisible();
});
