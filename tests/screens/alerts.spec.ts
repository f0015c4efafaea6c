import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, field, link, syncStatus, toggleFold } from '../support/steps';
import { expect, test } from './fixtures';

test('the inbox follows the filter, and what is read offline is read on every device', async ({
  server,
  open,
}) => {
  const [doer, creator] = await Promise.all(['Dan', 'Cora'].map((name) => signUp(server.url, name)));
  const [{ page }, { page: desk }] = [await open(doer, PHONE), await open(doer)];
  await page.goto('/notifications?tab=preferences');
  await toggleFold(page, 'New task alerts');
  await field(page, 'Add a keyword').fill(' Basement ');
  await field(page, 'Add a keyword').press('Enter');
  await button(page, 'Save Preferences').click();
  await expect(page.getByText('Profile updated')).toBeVisible();

  for (const title of ['Paint a basement', 'Mow a lawn', 'Dry a basement']) await creator.postTask({ title });
  await desk.goto('/browse');
  await expect(link(desk, 'Notifications, 2 unread')).toBeVisible();
  await link(page, 'Notifications, 2 unread').click();
  await page.getByRole('link', { name: /Paint a basement · \$200 · Austin, TX/ }).click();
  await expect(page.getByRole('heading', { name: 'Paint a basement' })).toBeVisible();
  await expect(link(desk, 'Notifications, 1 unread')).toBeVisible();

  await server.stop();
  await link(page, 'Notifications, 1 unread').click();
  await button(page, 'Mark All as Read').click();
  await expect(page.getByText('All read')).toBeVisible();
  await server.start();
  await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
  await expect(link(desk, 'Notifications')).toBeVisible();
});
