import type { Page } from '@playwright/test';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, field } from '../support/steps';
import { expect, LONG, test } from './fixtures';

const card = (page: Page) => page.getByRole('region', { name: 'Your profile' });

test('a refused edit is shown, and can be corrected', LONG, async ({ server, open }) => {
  const { page } = await open(await signUp(server.url, 'Cora'), PHONE);
  // Without the gazetteer, only the server can tell that a place is ambiguous.
  await page.route(/us-places/, (route) => route.abort());
  const location = choice(page, 'Location (optional)');
  const refused = page.getByRole('main').getByRole('article', { name: /Profile change/ });
  await page.goto('/profile');
  await button(page, 'Edit Profile').click();
  await location.fill('Springfield');
  await field(page, 'First name').click();
  await button(page, 'Save Changes').click();
  await expect(refused).toContainText('Which one do you mean?');
  await expect(card(page)).toContainText('Austin, TX');

  await page.goto('/profile?tab=doer&resend=1');
  await expect(location).toHaveValue('Springfield');
  await location.fill('springfield il');
  await field(page, 'First name').click();
  await button(page, 'Save Changes').click();
  await expect(card(page)).toContainText('Springfield, IL');
  await expect(refused).toBeHidden();
});
