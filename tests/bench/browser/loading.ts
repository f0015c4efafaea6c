import { atMost, brief, interleaved } from '../figure';
import { openMarket } from './market';
import { DESKTOP, openApp, PHONE } from './profile';
import { scoped, type Scope } from './scope';

const THIRTY_CARDS_TALL = { width: 800, height: 7500 };

async function reloader(scope: Scope, tasks: number) {
  const { url, reader } = await openMarket(scope, tasks);
  const app = await openApp(scope, url, reader, THIRTY_CARDS_TALL);
  await app.install(tasks);
  async function timeReload() {
    await app.page.reload({ waitUntil: 'commit' });
    const ms = await app.call('shownAt', 30);
    await app.listed(tasks);
    return ms;
  }
  // The browser keeps compiled code from the second load on.
  await timeReload();
  await timeReload();
  await app.slowDown();
  return timeReload;
}

export async function reload(scope: Scope, rounds: number) {
  const { ratio, detail } = await interleaved(
    rounds,
    'ms',
    await reloader(scope, 10_000),
    await reloader(scope, 100),
  );
  return [atMost('Reload to 30 cards, CPU slowed 4×, 10,000 stored × 100', ratio, 1.25, detail)];
}

export async function scriptSize(scope: Scope) {
  const { url, reader } = await openMarket(scope, 100);
  const kilobytes = (viewport: typeof PHONE) =>
    scoped(async (own) => {
      const { page, call, listed } = await openApp(own, url, reader, viewport);
      await page.goto('/browse');
      await listed(100);
      await page.waitForLoadState('networkidle');
      return (await call('bytesBeforeFirstCard')) / 1000;
    });
  const [phone, desktop] = [await kilobytes(PHONE), await kilobytes(DESKTOP)];
  const detail = `${brief(phone)} on a phone, ${brief(desktop)} on a desktop`;
  return [atMost('Script before the first task on /browse, kB', Math.max(phone, desktop), 170, detail)];
}
