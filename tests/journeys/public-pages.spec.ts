import { PASSWORD, signUp } from '../support/api-client';
import { photo } from '../support/images';
import { PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import { button, field, fillBid, link } from '../support/steps';
import { expect, OFFLINE, readyForOffline, test } from './fixtures';

test(
  'a shared task leads a stranger to its bid form, and opens offline for a member',
  OFFLINE,
  async ({ server, open }) => {
    const cora = await signUp(server.url, 'Cora');
    const { uploadURL } = await cora.ok('POST', '/api/objects/upload');
    await fetch(uploadURL, { method: 'PUT', body: await photo() });
    const { id } = await cora.postTask({
      title: 'Mend a gate',
      imageURLs: [uploadURL],
      checklist: ['Hinges'],
      requirements: ['Tools required'],
    });
    const { pathname } = new URL((await cora.ok('POST', `/api/tasks/${id}/share`)).url);
    const { page } = await open(null, PHONE);
    const heading = page.getByRole('heading', { level: 1 });

    await page.goto(pathname);
    await expect(page.getByText('Posted by Cora')).toBeVisible();
    await expectSound(page, 'Public task');

    await test.step('a visitor with the service worker still gets the public page', async () => {
      await link(page, 'Help Center').click();
      await readyForOffline(page);
      await page.goto(pathname, { waitUntil: 'commit' });
      await expect(page.getByText('Posted by Cora')).toBeVisible();
      await expect(page.getByRole('img', { name: 'Photo 1' })).not.toHaveJSProperty('naturalWidth', 0);
    });

    await link(page, 'Place a Bid').click();
    await field(page, 'First name').fill('Lou');
    await field(page, 'Email').fill('lou@example.com');
    for (const label of ['Password', 'Confirm password']) await field(page, label).fill(PASSWORD);
    await button(page, 'Create Account').click();
    await button(await fillBid(page, '80'), 'Submit Bid').click();
    await expect.poll(async () => (await cora.ok('GET', `/api/tasks/${id}`)).bids.length).toBe(1);

    await server.stop();
    await page.goto(pathname);
    await expect(heading).toHaveText('Mend a gate');
    await expect(page).toHaveURL(`/task/${id}`);
  },
);
