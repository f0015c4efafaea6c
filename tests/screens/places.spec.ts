import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, link } from '../support/steps';
import { expect, test } from './fixtures';

test('offline, a form asks for the town, asks once about an unknown one, and knows a border', async ({
  server,
  open,
}) => {
  const { page } = await open(await signUp(server.url, 'Dev', { location: '' }), {
    ...PHONE,
    geolocation: { latitude: 42.05, longitude: -82.6 },
  });
  await page.goto('/browse');
  await expect(page.getByText('You hear only of remote tasks')).toBeVisible();
  await server.stop();
  await link(page, 'add your town to your profile').click();
  const location = choice(page, 'Location (optional)');
  async function save(typed: string) {
    await location.fill(typed);
    await page.keyboard.press('Tab');
    await button(page, 'Save Changes').click();
  }

  await expect(location).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Use My Location').click();
  await expect(page.getByText('You are outside the map')).toBeVisible();
  await save('12 Elm St, Austn, TX');
  await expect(location).toHaveAccessibleDescription(/No town was found.*Did you mean Austin, TX/);
  await save('Toronto, ON');
  await expect(location).toHaveAccessibleDescription(/To keep it as typed/);
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('main').getByText('Toronto, ON', { exact: true })).toBeVisible();

  await button(page, 'Edit Profile').click();
  await location.fill('37-12 Broadway, Astoria, NY');
  await expect(location).toHaveAccessibleDescription(
    /Only “Astoria, NY” will be shown. The rest is not saved/,
  );
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('main').getByText('Astoria, NY', { exact: true })).toBeVisible();
});
