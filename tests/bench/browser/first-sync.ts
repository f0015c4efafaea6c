import type { ApiClient } from '../../support/api-client';
import { atMost, brief, interleaved } from '../figure';
import { serveBareList } from './bare';
import { openMarket, proxyTo } from './market';
import { openApp, PHONE } from './profile';
import { scoped, type Scope } from './scope';

const TASKS = 10_000;

/** A browser is still busy starting when it first answers. */
const BROWSER_START_MS = 500;

/** From the navigation of an empty profile until the page counts every task, which it reads from its store. */
const timeSync = (url: string, user?: ApiClient) => () =>
  scoped(async (scope) => {
    const { page, call } = await openApp(scope, url, user, PHONE);
    await page.waitForTimeout(BROWSER_START_MS);
    await page.goto('/browse', { waitUntil: 'commit' });
    return call('countedAt', TASKS);
  });

/** Lets pulls through one at a time, until the app shows a card. */
async function pagesBeforeCards(scope: Scope, market: Awaited<ReturnType<typeof openMarket>>) {
  const proxy = await proxyTo(scope, market);
  let pulls = 0;
  proxy.rule = ({ path }) => path === '/api/sync/pull' && ++pulls > 1 && 'stall';
  const { page, listed } = await openApp(scope, proxy.url, market.reader);
  await page.goto('/browse');
  const card = page.getByRole('article').first();
  let pages = 1;
  for (; await card.waitFor({ timeout: 15_000 }).catch(() => true); pages++) {
    if (pages === 5) throw new Error('Five pages showed no card.');
    proxy.release();
  }
  const resumed = performance.now();
  proxy.heal();
  await listed(TASKS);
  return { pages, detail: `the rest were listed ${brief(performance.now() - resumed)} ms later` };
}

export async function firstSync(scope: Scope, rounds: number) {
  const market = await openMarket(scope, TASKS);
  const bare = await serveBareList(scope, await market.taskViews());
  const { ratio, detail } = await interleaved(
    rounds,
    'ms',
    timeSync(market.url, market.reader),
    timeSync(bare.url),
  );
  const cards = await pagesBeforeCards(scope, market);
  return [
    atMost('First sync of 10,000 tasks, × a bare page', ratio, 0.6, detail),
    atMost('Pages of a first sync before cards show', cards.pages, 1, cards.detail),
  ];
}
