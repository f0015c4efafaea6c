import { readCatalogue } from '../../scripts/words/catalogues.mjs';
import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { expectSound } from '../support/soundness';
import { button, choice, chooseCategory, confirm, field, link } from '../support/steps';
import { expect, OFFLINE, readyForOffline, test } from './fixtures';

const catalogue = readCatalogue('es');
const es = (id: string) => catalogue[id];

const TITLE = 'Limpiar la casa de Zoë';
const SPANISH_PHONE = { ...PHONE, locale: 'es-MX' };

test(
  'a task is posted, won and talked over in Spanish, and each person reads their own language',
  OFFLINE,
  async ({ server, open }) => {
    const [cora, dev] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
    const { page: creator } = await open(cora, { ...PHONE, serviceWorkers: 'block' });
    const { page: doer } = await open(dev, SPANISH_PHONE);
    const languageOf = async (user) => (await user.ok('GET', '/api/auth/user')).language;
    const catalogues = [];
    creator.on('request', (request) => request.url().includes('/words-') && catalogues.push(request.url()));

    await test.step('one follows the browser, and the other chooses', async () => {
      await Promise.all([doer.goto('/browse'), creator.goto('/post-task')]);
      await expect(doer.getByRole('heading', { name: 'Explorar tareas' })).toBeVisible();
      await expect(doer.locator('html')).toHaveAttribute('lang', 'es');
      await field(creator, 'Title').fill(TITLE);
      expect(catalogues).toEqual([]);
      await button(creator, 'Menu').click();
      await choice(creator, 'Language').selectOption('Español');
      await creator.keyboard.press('Escape');
      await expect(field(creator, es('Title'))).toHaveValue(TITLE);
      await expect.poll(() => Promise.all([cora, dev].map(languageOf))).toEqual(['es', 'es']);
    });

    await test.step('posting, with a refusal on the way', async () => {
      await chooseCategory(creator, 'Limpieza', choice(creator, es('Category')));
      await field(creator, es('Description')).fill('Dos baños y la cocina');
      await field(creator, es('Budget')).fill('1.250');
      await button(creator, es('Post Task')).click();
      await expect(field(creator, es('Budget'))).toHaveAccessibleDescription(/dos dígitos después del punto/);
      await expectSound(creator, 'posting in Spanish');
      await field(creator, es('Budget')).fill('250 dólares');
      await button(creator, es('Post Task')).click();
      await creator.getByRole('link', { name: TITLE }).click();
    });

    await test.step('finding, bidding, hiring and writing', async () => {
      await doer.getByRole('searchbox').fill('limpieza');
      await button(doer.getByRole('article', { name: TITLE }), es('Place Bid')).click();
      await field(doer, es('Bid amount')).fill('240');
      await choice(doer, es('Estimated time')).selectOption({ index: 1 });
      await button(doer, es('Submit Bid')).click();
      await confirm(creator, es('Accept Bid'));
      await doer.goto(`/messages?user=${cora.id}`);
      await field(doer, es('noun::Message')).fill('¿Hay portón?');
      await button(doer, es('Send')).click();
      await expect.poll(async () => (await cora.ok('GET', '/api/notifications')).length).toBe(2);
    });

    await test.step('the account takes its language to a new device', async () => {
      await cora.ok('PUT', '/api/users/profile', { language: 'en' });
      await expect(creator.locator('html')).toHaveAttribute('lang', 'en');
      await creator.goto('/notifications');
      await expect(creator.getByRole('main')).toContainText(/¿Hay portón\?.*Dev Sample bid \$240/);
      const { page: laptop } = await open(dev, { serviceWorkers: 'block' });
      await laptop.goto('/notifications');
      await expect(laptop.getByRole('main')).toContainText('Cora Sample aceptó tu oferta de $240');

      const fetched = [];
      laptop.on('request', (request) => request.url().includes('-es-start-') && fetched.push(request.url()));
      const heading = laptop.getByRole('heading', { name: 'Explorar tareas' });
      await laptop.goto('/browse');
      await expect(heading).toBeVisible();
      expect(fetched, 'the first messages are kept').toEqual([]);
      await laptop.evaluate(() => localStorage.setItem('first-words', '/assets/words-es-start-older.json{}'));
      await laptop.reload();
      await expect(heading).toBeVisible();
      expect(fetched, 'but not those of another build').toHaveLength(1);
    });

    await test.step('with the server stopped', async () => {
      await readyForOffline(doer);
      await server.stop();
      await doer.goto('/my-bids');
      await expect(doer.getByRole('heading', { name: 'Mis ofertas' })).toBeVisible();
      await button(doer, es('Menu')).click();
      await choice(doer, es('Language')).selectOption('English');
      await doer.keyboard.press('Escape');
      await expect(link(doer, 'Browse Tasks').first()).toBeVisible();
      await server.start();
      await doer.reload();
      await expect.poll(() => languageOf(dev)).toBe('en');
    });
  },
);

test('a visitor who changes language keeps what they typed', async ({ open }) => {
  const { page } = await open(null, PHONE);
  await page.goto('/signup');
  await field(page, 'First name').fill('Inés');
  await choice(page, 'Language').selectOption('Español');
  await expect(page.getByRole('heading', { name: 'Crea tu cuenta' })).toBeVisible();
  await expect(field(page, 'Nombre')).toHaveValue('Inés');
  await expect(page).toHaveTitle(/^Crea tu cuenta/);
});
