import { signUp } from '../support/api-client';
import { PHONE } from '../support/screen-sizes';
import { expect, LONG, OFFLINE, readyForOffline, test } from './fixtures';
import { expectSound } from '../support/soundness';
import { button, link, syncStatus } from '../support/steps';

test(
  'the map first opens with the server stopped, and asks no other host',
  { tag: [OFFLINE.tag, LONG.tag] },
  async ({ open, server }) => {
    const [cora, dana, rex] = await Promise.all(
      ['Cora', 'Dana', 'Rex'].map((name) => signUp(server.url, name)),
    );
    for (const location of ['Austin, TX', 'Georgetown, TX', 'Remote', 'The old mill'])
      await cora.postTask({ title: `Survey at ${location}`, location });
    const job = await cora.postTask({ title: 'Check a roof', streetAddress: '12 Oak St' });
    await cora.ok('POST', `/api/bids/${(await dana.placeBid(job.id)).id}/accept`);
    await rex.postTask();
    await dana.ok('POST', `/api/users/${rex.id}/block`);

    const { page, context } = await open(dana, PHONE);
    const asked = [];
    context.on('request', (request) => asked.push(new URL(request.url()).origin));
    await page.goto('/browse');
    await expect(syncStatus(page)).toHaveAccessibleName(/Up to date/);
    await readyForOffline(page);
    await server.stop();

    await link(page, 'Map').click();
    const map = page.getByRole('application');
    const list = page.getByRole('region', { name: 'The map as a list' });
    const austin = button(map, 'Austin, TX: 1 open task, 1 job of yours');
    await expect(list.getByRole('listitem')).toHaveText([
      /^(Remote|Not on the map) 1 open task/,
      /^(Remote|Not on the map) 1 open task/,
      /^Austin, TX 1 open task, 1 job of yours 0 mi/,
      /^Georgetown, TX 1 open task \d+ mi/,
    ]);
    await expect(page.getByText('25 miles around Austin, TX')).toBeVisible();
    // The corner is outside the circle, so only the outlines can have painted it.
    const corner = () =>
      map.locator('canvas').evaluate((canvas) => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[3]);
    await expect.poll(corner).toBe(255);
    // Interstate 35 runs through Austin. Only an interstate is orange: far more red than blue.
    const orangePixels = await map.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 80).length;
    });
    expect(orangePixels).toBeGreaterThan(300);
    await expectSound(page, 'the map');

    const left = async () => Math.round((await austin.boundingBox()).x);
    const start = await left();
    await map.press('ArrowLeft');
    await expect.poll(left).toBe(start + 80);
    await austin.hover();
    await page.mouse.down();
    const { y, height } = await austin.boundingBox();
    await page.mouse.move(start + 22, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await expect.poll(async () => Math.abs((await left()) - start)).toBeLessThan(2);
    await expect(austin).toHaveAttribute('aria-pressed', 'false');

    await button(page, 'Zoom out').click();
    await map.press('-');
    const cluster = button(map, 'Austin, TX and 1 more town: 2 open tasks, 1 job of yours');
    await expect(cluster).toBeVisible();
    const touch = await context.newCDPSession(page);
    const middle = await cluster.boundingBox();
    for (const [type, apart] of [
      ['touchStart', 25],
      ['touchMove', 50],
      ['touchMove', 100],
      ['touchEnd', 0],
    ]) {
      const touchPoints = apart
        ? [-apart, apart].map((by) => ({ x: middle.x + 22 + by, y: middle.y + 22 }))
        : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(austin).toBeVisible();
    await austin.hover();
    await page.mouse.wheel(0, 250);
    await page.mouse.wheel(0, 250);
    await cluster.click();
    await expect(list.getByRole('link')).toHaveText([/Check a roof.*Your job/, /Georgetown/, /Austin/]);
    await expect(list.getByRole('link').first()).toBeInViewport();
    // Axe takes a button that has scrolled under the header for a small one.
    await page.evaluate(() => scrollTo(0, 0));
    await expectSound(page, 'a cluster’s tasks');
    await list.getByRole('link', { name: 'Check a roof' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Check a roof');
    expect([...new Set(asked)]).toEqual([server.url]);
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
