import { PASSWORD, signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { button, choice, field, link } from '../support/steps';
import { expect, test } from './fixtures';

test('the landing page states the fee, leads a visitor to log in, and every footer link has a page', async ({
  server,
  open,
}) => {
  const { page } = await open(null);
  await page.goto('/');
  const main = page.getByRole('main');
  await expect(main).toContainText('There are no fees to join, post or bid. Doers pay 3%');
  await expect(main).not.toContainText(/SMS|forever|customer support/i);
  for (const name of [/^Browse Tasks/, /^Browse Doers/, 'Sign Up FREE'])
    await expect(main.getByRole('link', { name })).toHaveCount(1);
  await expect(main.getByRole('link', { name: /^Browse Tasks/ })).toHaveAttribute('href', /tab=signup/);
  const partner = page.getByRole('region', { name: 'Real estate partner' });
  await expect(partner).toContainText('$7,995');
  await expect(partner.getByRole('link')).toHaveCount(0);

  await signUp(server.url, 'Dan', { location: 'Austin, TX' });
  await choice(page, 'Your town').fill('Springfield');
  await button(page, 'Look').click();
  await expect(main.getByRole('alert')).toContainText('Springfield, IL');
  await choice(page, 'Your town').fill('round rock tx');
  await button(page, 'Look').click();
  const answer = 'Within 25 miles of Round Rock, TX: 1 doer and 0 open tasks.';
  await expect(main).toContainText(answer);
  await page.reload();
  await expect(main).toContainText(answer);
  const withoutScript = async (query) => (await fetch(`${server.url}/?${query}`)).text();
  expect(await withoutScript('')).toContain('Doers pay 3%');
  expect(await withoutScript('location=78664')).toContain(answer);
  expect(await withoutScript('lang=es&location=</noscript>')).toMatch(
    /¿Quién trabaja[^]*value="&#60;\/noscript/,
  );

  const helpPages = [
    'How to Bid',
    'Success Stories',
    'How Pricing Works',
    'Quality Guarantee',
    'Help Center',
    'Safety',
    'Privacy Policy',
  ];
  for (const name of helpPages) {
    await link(main.locator('footer'), name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  await page.goto(server.url);
  await link(main, 'Post a Task').first().click();
  await expect(page).toHaveURL('/api/login?next=%2Fpost-task&tab=signup');
  await field(page, 'First name').fill('Nia');
  await field(page, 'Email').fill('nia@example.com');
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(page.getByRole('radio', { name: 'Task Creator' })).toBeChecked();
  await page.goto('/browse');
  await expect(page.getByRole('radio', { name: 'Task Doer' })).toBeChecked();
});

test.describe('with an operator’s own settings', () => {
  test.use({
    settings: {
      PRODUCT_NAME: 'Oddjobs',
      PARENT_BRAND: 'Sample Realty',
      PLATFORM_FEE_PERCENT: '0',
      PARTNER_BANNER_URL: 'https://partner.example/',
    },
  });

  test('the landing page follows them', async ({ open }) => {
    const { page } = await open(null, PHONE);
    await page.goto('/');
    await expect(page.getByRole('banner')).toContainText('Oddjobs');
    await expect(page.getByRole('main')).toContainText(
      /Free for everyone, forever.*no fees at all.*Powered by Sample Realty/s,
    );
    const partner = page.getByRole('region', { name: 'Real estate partner' }).getByRole('link');
    await expect(partner).toHaveAttribute('href', 'https://partner.example/');
    await expect(partner).toHaveAttribute('target', '_blank');
  });
});

test('the tab bar suits the user’s type, and the menu gains Earnings with the first job', async ({
  server,
  open,
}) => {
  const doer = await signUp(server.url, 'Dev', { userType: 'doer' });
  const { page } = await open(doer, PHONE);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Browse Tasks');
  const tabs = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(tabs).toHaveText(['Today', 'Browse', 'My Bids', 'Messages']);
  await doer.ok('PUT', '/api/users/type', { userType: 'both' });
  await expect(tabs).toHaveText(['Today', 'Browse', 'Post Task', 'My Tasks', 'Messages']);

  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog');
  await expect(link(menu, 'Properties')).toBeVisible();
  await expect(menu).not.toContainText(/Earnings|Spending/);
  const creator = await signUp(server.url, 'Cora');
  await creator.ok('POST', `/api/bids/${(await doer.placeBid((await creator.postTask()).id)).id}/accept`);
  await doer.ok('PUT', '/api/users/type', { userType: 'creator' });
  await link(menu, 'Browse Doers').click();
  await expect(menu).toBeHidden();
  await link(page, 'Creators').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Browse Task Creators');
  await button(page, 'Menu').click();
  await expect(link(menu, 'Earnings')).toBeVisible();
  await expect(menu).not.toContainText('Spending');
});
