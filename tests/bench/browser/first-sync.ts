import { atMost, brief, interleaved } from '../figure';
import { openMarket, proxyTo } from './market';
import { startPeer } from './peer';
import { openApp, openScript, openStore } from './profile';
import { scoped, type Scope } from './scope';

const TASKS = 10_000;

const timeSync = (open: (scope: Scope) => ReturnType<typeof openScript>) => () =>
  scoped(async (scope) => {
    const { ms, tasks } = await (await open(scope)).call('firstSync');
    if (tasks !== TASKS) throw new Error(`Only ${tasks} tasks were stored.`);
    return ms;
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
  const peer = await startPeer(scope, await market.taskViews());
  const { ratio, detail } = await interleaved(
    rounds,
    'ms',
    timeSync((own) => openStore(own, market.url, market.reader)),
    timeSync((own) => openScript(own, peer.url, peer.script)),
  );
  const cards = await pagesBeforeCards(scope, market);
  return [
    atMost('First sync of 10,000 tasks, × RxDB', ratio, 0.35, detail),
    atMost('Pages of a first sync before cards show', cards.pages, 1, cards.detail),
  ];
}
