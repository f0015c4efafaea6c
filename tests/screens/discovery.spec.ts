import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, field, link } from '../support/steps';
import { expect, test } from './fixtures';
import type { Page } from './harness/page';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const titles = (page: Page) => page.getByRole('article').getByRole('heading');
const search = (page: Page) => page.getByRole('searchbox');
const places = (page: Page) => page.getByRole('listbox', { name: 'Places' }).getByRole('option');
const reviews = (page: Page) =>
  page.getByRole('list', { name: 'Reviews', exact: true }).getByRole('listitem');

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

  await search(page).pressSequentially('zoe zoe paint');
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

test('offline, places are suggested and found, and the page says what it covers', async ({
  server,
  open,
}) => {
  const creator = await signUp(server.url, 'Cora');
  await signUp(server.url, 'Bo', { location: 'Boulder, CO' });
  await creator.postTask({ title: 'Clear snow', location: 'Boulder, CO' });
  await creator.postTask({ title: 'Mow a lawn' });
  const { page, context } = await open(await signUp(server.url, 'Dev', { location: '' }), {
    ...PHONE,
    geolocation: { latitude: 40.02, longitude: -105.26 },
  });
  await page.goto('/browse?miles=25');
  await expect(titles(page)).toHaveCount(2);
  await expect(page.getByText('There is nowhere to measure from')).toBeVisible();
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

  await button(page, 'Use My Location').click();
  await expect(field(page, 'Location')).toHaveValue('Boulder, CO');
  await expect(titles(page)).toHaveText(['Clear snow']);
  await button(page, 'Show Results').click();
  await expect(button(page, 'Filters (2)')).toHaveAttribute('aria-expanded', 'false');
  await link(page.getByRole('main'), 'Doers').click();
  await expect(page.getByText(/^Offline\. This covers all task doers/)).toBeVisible();
  await expect(titles(page)).toHaveText(['Bo Sample']);
});

test('the directories lead to a public profile with its reviews', async ({ server, open }) => {
  const creator = await signUp(server.url, 'Cora', { userType: 'creator' });
  const doer = await signUp(server.url, 'Zoë', { userType: 'doer' });
  const viewer = await signUp(server.url, 'Vic');
  const categories = ['Cleaning', 'Handyman', 'Pet Care', 'Delivery', 'Design', 'Writing'];
  await doer.ok('POST', '/api/service-profile', {
    services: categories.map((category, at) => ({ category, rate: `${45 + at}`, experience: '3-5 years' })),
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
  await expect(card(page, 'Vic Sample').getByRole('link')).toHaveText(['Vic Sample']);
  await expect(zoe).toContainText('from $45/hr');
  await page.goto('/browse-doers?category=Writing');
  await expect(zoe).toContainText(/TX\$50\/hrWriting/);
  await search(page).fill('nobody');
  await expect(page.getByText('No task doers found matching your criteria.')).toBeVisible();
  await search(page).fill('zoe');
  await link(zoe, 'Zoë Sample').click();
  await expect(reviews(page)).toHaveCount(4);
  await expect(main).toContainText(/Cleaning\$45 \/ hourExperience: 3-5 years.*Weekends.*Insured/);

  await page.goto('/profile/nobody');
  await expect(page.getByText('Profile not found.')).toBeVisible();
  await page.goto(`/profile/${viewer.id}`);
  await expect(link(main, 'Edit Profile')).toHaveAttribute('href', '/profile');

  await server.stop();
  await context.setOffline(true);
  await page.goto('/browse-creators?category=Cleaning');
  await expect(titles(page)).toHaveText(['Cora Sample']);
  await expect(card(page, 'Cora Sample')).toContainText(/\+1 moreActive tasks1Completed tasks4/);
  await link(main, 'Cora Sample').click();
  await expect(link(main, 'Sweep a porch')).toBeVisible();
  await expect(reviews(page)).toHaveCount(3);
  await expect(page.getByText('Showing 3 of 4 reviews. The rest need a connection.')).toBeVisible();
  await expect(link(main, 'Hire Directly')).toHaveCount(0);
  await link(main, 'Message').click();
  await expect(field(page, 'Message')).toBeVisible();
});
