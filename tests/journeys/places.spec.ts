import { signUp } from '../support/api-client';
import { expect, OFFLINE, PHONE, readyForOffline, test } from './fixtures';
import { button, choice, link } from '../support/steps';

test(
  'offline, a form asks for the town, asks once about an unknown one, and knows a border',
  OFFLINE,
  async ({ server, open }) => {
    const { page } = await open(await signUp(server.url, 'Dev', { location: '' }), {
      ...PHONE,
      permissions: ['geolocation'],
      geolocation: { latitude: 42.05, longitude: -82.6 },
    });
    await page.goto('/browse');
    await expect(page.getByText('You hear only of remote tasks')).toBeVisible();
    await readyForOffline(page);
    await server.stop();
    await link(page, 'add your town to your profile').click();
    const location = choice(page, 'Location (optional)');
    async function save(typed: string) {
      await location.fill(typed);
      await page.keyboard.press('Tab');
      await button(page, 'Save Changes').click();
    }

    await button(page, 'Edit Profile').click();
    await button(page, 'Use my location').click();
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
  },
);

test('the search goes to the map and back', async ({ server, open }) => {
  const cora = await signUp(server.url, 'Cora');
  await cora.postTask({ title: 'Check a roof', location: 'Toronto, ON' });
  await cora.postTask({ title: 'Mow a lawn' });
  const { page } = await open(await signUp(server.url, 'Dev'));
  await page.goto('/browse?search=roof');
  await expect(page.getByText(/Toronto, ON · distance\sunknown/)).toBeVisible();
  await link(page.getByRole('main'), 'Map').click();
  const places = page.getByRole('region', { name: 'The map as a list' }).getByRole('listitem');
  await expect(places).toHaveText([/Not on the map/]);
  await page.getByRole('searchbox').fill('lawn');
  await expect(places).toHaveText([/Austin, TX/]);
  await link(page.getByRole('main'), 'Tasks').click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Mow a lawn']);
});
