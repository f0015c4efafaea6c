import type { Page } from '@playwright/test';
import { signUp, taskFields, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { pushAll } from '../support/push-all';
import { PHONE } from '../support/screen-sizes';
import { link } from '../support/steps';
import { expect, LONG, OFFLINE, readyForOffline, test } from './fixtures';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const titles = (page: Page) => page.getByRole('article').getByRole('heading');
const search = (page: Page) => page.getByRole('searchbox');

function postMany(creator: ApiClient, count: number, fields = {}) {
  const job = (n: number) =>
    taskFields({
      // Of tasks that are posted at one moment, the lowest id counts as the newest.
      taskId: `job-${999 - n}`,
      title: `Job ${n}`,
      description: 'Details. '.repeat(1 + (n % 3) * 8),
      ...fields,
    });
  return pushAll(
    creator,
    'task.post',
    Array.from({ length: count }, (_, index) => job(index + 1)),
  );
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

test(
  'a long list renders few cards, reaches its end, and Back returns to the same place',
  LONG,
  async ({ server, open }) => {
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
    for (let control = 0; control < 4; control++) await page.keyboard.press('Tab');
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

    // The search lives in the address, which must not move the caret.
    await search(page).pressSequentially('ze paint');
    await search(page).press('Home');
    await search(page).press('ArrowRight');
    await page.keyboard.type('oe zo');
    await expect(search(page)).toHaveValue('zoe zoe paint');
  },
);

test(
  'a long list holds still as tasks are posted above, except at its top',
  LONG,
  async ({ server, open }) => {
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
  },
);

test(
  'tasks and people beyond the replica merge in when online',
  { tag: [OFFLINE.tag, LONG.tag] },
  async ({ server, open }) => {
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

    await link(page, 'Map').click();
    const onMap = page.getByRole('region', { name: 'The map as a list' });
    await expect(onMap).toContainText('Narrow the search to find them.');
    await search(page).fill('105');
    await expect(onMap.getByRole('listitem')).toHaveText([/^Seattle, WA 1 open task /]);
    await expect(onMap).not.toContainText('left out');

    await page.goto('/browse-doers?search=farah');
    await link(page, 'Farah Sample').click();
    await expect(page.getByRole('heading', { name: 'Farah Sample', level: 1 })).toBeVisible();
    await expect(page.getByRole('heading', { name: /^Job/, level: 3 })).toHaveText(
      [105, 104, 103, 102, 101].map((n) => `Job ${n}`),
    );

    await readyForOffline(page);
    await server.stop();
    await context.setOffline(true);
    await page.goto('/browse?search=job');
    await expect(page.getByText('This covers the newest tasks in the areas near Austin, TX')).toBeVisible();
    await expect(titles(page)).toHaveText(['Job next door']);
    await link(page, 'Map').click();
    await expect(onMap).toContainText('Search for the rest once you are online.');
    await page.goto(`/profile/${near.id}`);
    await expect(page.getByText('These are on this device. Any others need a connection.')).toBeVisible();
    await page.goto(`/profile/${unseen.id}`);
    await expect(page.getByText('This profile is not on this device')).toBeVisible();

    await server.start();
    await context.setOffline(false);
    await expect(page.getByRole('heading', { name: 'Uma Sample', level: 1 })).toBeVisible();
  },
);
