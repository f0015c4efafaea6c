import type { Page } from '@playwright/test';
import { matchPath } from 'react-router-dom';
import { PAGE_PATHS } from '../../web/app/pages';
import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { expect, OFFLINE, readyForOffline, test } from './fixtures';
import { expectSound } from '../support/soundness';
import { button, syncStatus } from '../support/steps';

const LONG = 'Pneumonoultramicroscopicsilicovolcanoconiosis'.padEnd(60, 'w');

/** Address, the heading that shows it has opened, and a button that opens a dialog to check as well. */
const MEMBER_SCREENS = [
  ['/browse', 'Browse Tasks', 'Place Bid'],
  ['/browse-doers', 'Browse Doers'],
  ['/browse-creators', 'Browse Task Creators'],
  ['/post-task', 'Post a New Task'],
  ['/post-task?invite={other}', LONG],
  ['/repeats/{mine}', LONG],
  ['/batch/none', 'No tasks here'],
  ['/task/{mine}', LONG, 'Edit Task'],
  ['/task/{theirs}', LONG],
  ['/task/{invitation}', LONG],
  ['/task/{done}', LONG],
  ['/task/{completed}', LONG],
  ['/task/{reviewed}', LONG],
  ['/task/{completed}/receipt', 'Receipt'],
  ['/task/{completed}/report', 'Completion Report'],
  ['/templates', 'Report Templates'],
  ['/task/{won}/pack', LONG],
  ['/today', 'Waiting for you'],
  ['/agenda', 'Waiting for you'],
  ['/properties', 'Properties', 'Add Property'],
  ['/properties/import', 'Import Properties'],
  ['/properties/{property}', LONG],
  ['/properties/{property}/compare', 'Compare Reports'],
  ['/earnings', 'Earnings'],
  ['/spending', 'Spending'],
  ['/map', 'Map'],
  ['/bid/{bid}', LONG, 'Edit Bid'],
  ['/bid/nothing', 'Bid not found'],
  ['/my-tasks-and-bids', 'My Tasks & Bids', 'Accept Bid'],
  ['/my-tasks', 'My Tasks'],
  ['/my-bids', 'My Bids'],
  ['/messages', 'Messages'],
  ['/messages?user={other}&task={mine}', LONG],
  ['/profile', 'Profile', 'Menu'],
  ['/profile?tab=doer', 'Service profile'],
  ['/profile?tab=settings', 'Privacy'],
  ['/profile/{other}', LONG],
  ['/notifications', 'Notifications'],
  ['/notifications?tab=preferences', 'What to hear about'],
  ['/settings', 'Payment preferences'],
  ['/test-settings', 'Diagnostics'],
  ['/admin', 'Access Denied'],
  ['/logout', /log out/i],
  ['/api/logout', /log out/i],
  ['/nowhere', /not found/i],
];

const ANY_OTHER = /^(?!Page not found)./;

const VISITOR_SCREENS = [
  ['/', 'Get things done', 'Menu'],
  ['/help', 'Help Center'],
  ['/terms', 'Terms of Service'],
  ['/privacy', 'Privacy Policy'],
  ['/help/pricing', 'How Pricing Works'],
  ['/login', 'Welcome Back'],
  ['/api/login', 'Welcome Back'],
  ['/signup', 'Create Your Account'],
  ['/browse', 'Please log in'],
  ['/invitation?token=none', ANY_OTHER],
  ['/first-admin?token=none', ANY_OTHER],
  ['/join-team?token=none', ANY_OTHER],
  ['/forgot-password', ANY_OTHER],
  ['/reset-password?token=none', ANY_OTHER],
  ['/confirm-email?token=none', ANY_OTHER],
  ['/join?token=none', ANY_OTHER],
  ['/p/none', 'This page needs a connection'],
  ['/t/none', 'This page needs a connection'],
];

const NEWCOMER_SCREENS = [['/profile-setup', 'Set Up Your Profile']];

/** As a link does, since loading the app costs more than checking a screen. */
const navigate = (page: Page, address: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    scrollTo(0, 0);
  }, address);

async function visit(page: Page, address: string) {
  // Only the service worker makes the app answer at these.
  if (address.startsWith('/api/')) return page.goto(address);
  // Many screens share a heading, so the last one has to be gone before the next is looked for.
  await navigate(page, '/between');
  await page.getByRole('heading', { name: 'Page not found' }).waitFor();
  await navigate(page, address);
}

/** Opens each screen for the first time with the server stopped. */
async function tour(page: Page, server, screens, ids = {}) {
  await readyForOffline(page);
  await server.stop();
  await page.reload();
  await page.getByRole('main').waitFor();
  for (const [pattern, heading, opener] of screens) {
    await visit(
      page,
      pattern.replace(/{(\w+)}/g, (_, name) => ids[name]),
    );
    const found = heading === LONG ? page.getByText(LONG) : page.getByRole('heading', { name: heading });
    await expect(found.filter({ visible: true }).first(), pattern).toBeVisible();
    await expect(page.getByRole('status').filter({ hasText: /^Loading/ })).toHaveCount(0);
    await expect(page.getByText(/coming soon/i)).toHaveCount(0);
    // Closed, a setting's form would escape the check.
    await page.evaluate(() =>
      document
        .querySelectorAll('summary:has(h2)')
        .forEach((row) => row.parentElement.setAttribute('open', '')),
    );
    await expectSound(page, pattern);
    if (!opener) continue;
    await button(page, opener).first().click();
    await expect(
      page.getByRole('dialog').or(page.getByRole('alertdialog')).getByRole('heading').first(),
    ).toBeVisible();
    await expectSound(page, `${pattern}, ${opener}`);
    await page.keyboard.press('Escape');
  }
}

async function marketplace(url: string) {
  const [me, other, rival] = await Promise.all([LONG, LONG, 'Rita'].map((name) => signUp(url, name)));
  for (const user of [me, other]) {
    const services = [{ category: 'Real Estate Photography', rate: 99, description: LONG }];
    await user.ok('POST', '/api/service-profile', { services, qualifications: ['Insured'] });
  }
  const long = {
    title: LONG,
    description: LONG,
    location: LONG,
    requirements: [LONG],
    paymentTerms: LONG,
    streetAddress: LONG,
    contactName: LONG,
    contactPhone: '512 555 0142 x123456',
  };
  const post = async (user, fields = {}) =>
    (await user.postTask({ ...long, budget: '99,999.99', ...fields })).id;
  const act = (user, id, action, body = {}) => user.ok('POST', `/api/tasks/${id}/${action}`, body);
  async function job() {
    const id = await post(me);
    await me.ok('POST', `/api/bids/${(await other.placeBid(id, { message: LONG })).id}/accept`);
    await act(other, id, 'finish');
    return id;
  }

  const ids = { other: other.id, done: await job(), completed: await job(), reviewed: await job() };
  for (const id of [ids.completed, ids.reviewed]) await act(me, id, 'complete');
  for (const user of [me, other]) await act(user, ids.reviewed, 'reviews', { rating: 4, comment: LONG });
  const bid = (await me.placeBid(await post(other), { message: LONG })).id;
  const won = await post(other);
  await other.ok('POST', `/api/bids/${(await me.placeBid(won)).id}/accept`);
  const [mine, invitation, theirs] = [
    await post(me, { repeat: 'weekly' }),
    await post(other, { invitedDoerId: me.id }),
    await post(other),
  ];
  for (const user of [other, rival])
    await user.placeBid(mine, { message: LONG, preferredPaymentMethods: [LONG] });
  await other.ok('POST', '/api/messages', { receiverId: me.id, taskId: mine, content: LONG });
  await expect.poll(async () => (await me.ok('GET', `/api/users/${other.id}`)).reviewCount).toBe(1);
  const property = (await me.ok('POST', '/api/properties', { name: LONG, location: 'Austin, TX' })).id;
  return { me, ids: { ...ids, property, bid, won, mine, invitation, theirs } };
}

test('every member’s screen opens offline, fits 360 px and passes axe', OFFLINE, async ({ server, open }) => {
  test.slow();
  const { me, ids } = await marketplace(server.url);
  const { page } = await open(me, PHONE);
  await page.goto('/browse');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await tour(page, server, MEMBER_SCREENS, ids);
});

test('so does every visitor’s and newcomer’s', OFFLINE, async ({ server, open }) => {
  const { email } = await signUp(server.url, LONG, { onboarded: false });
  const { page } = await open(null, PHONE);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Real estate partner' })).toBeVisible();
  await tour(page, server, VISITOR_SCREENS);

  await server.start();
  await page.request.post('/api/auth/login', { data: { email, password: PASSWORD } });
  await page.goto('/profile-setup');
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await tour(page, server, NEWCOMER_SCREENS);
});

test('the tours above visit every route', () => {
  const visited = [...MEMBER_SCREENS, ...VISITOR_SCREENS, ...NEWCOMER_SCREENS].map(
    ([address]) => address.split('?')[0],
  );

  expect(PAGE_PATHS.filter((route) => !visited.some((path) => matchPath(route, path)))).toEqual([]);
});
