import { signUpFor } from '../../shared/domain/public-pages/paths';
import { bidFormPath } from '../../shared/domain/tasks/task-path';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, field } from '../support/steps';
import { expect, expectSound, test } from './fixtures';

test('a creator shares a task, stops once it has ended, and bids from another’s page', async ({
  server,
  open,
}) => {
  const cora = await signUp(server.url, 'Cora', { userType: 'creator' });
  const { id } = await cora.postTask();
  const { page } = await open(cora, PHONE);
  await page.goto(`/task/${id}`);
  await button(page, 'Share').click();
  await button(page, 'Make a Public Link').click();
  const url = await field(page, 'Public link').inputValue();
  await expectSound(page, 'Share');
  await button(page.getByRole('dialog'), 'Close').click();
  await cora.ok('DELETE', `/api/tasks/${id}`);
  await button(page, 'Public Link').click();
  expect((await fetch(url)).status).toBe(200);
  await button(page, 'Stop Sharing').click();
  await expect(page.getByText('The public page is gone')).toBeVisible();
  expect((await fetch(url)).status).toBe(404);

  const other = await (await signUp(server.url, 'Otto')).postTask();
  await page.goto(signUpFor('doer', bidFormPath(other.id), 'en'));
  await expect(field(page.getByRole('dialog'), 'Bid amount')).toBeVisible();
});
