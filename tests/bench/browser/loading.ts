import type { ApiClient } from '../../support/api-client';
import { atMost, brief, interleaved } from '../figure';
import { serveBareList } from './bare';
import { openMarket } from './market';
import { DESKTOP, openApp, PHONE } from './profile';
import { scoped, type Scope } from './scope';

const TASKS = 10_000;

/** How long the user looks at a screen before the next tap. */
const READING_MS = 1000;
const SCROLLED_PX = 20_000;

/** A phone that holds this many tasks and the page itself, with no tab open on it. */
async function installed(scope: Scope, count: number, url: string, user?: ApiClient) {
  const { page, install, newTab } = await openApp(scope, url, user, PHONE);
  await install(count);
  await page.goto('about:blank');

  async function inNewTab<T>(work: (tab: Awaited<ReturnType<typeof newTab>>) => Promise<T>, slowed = true) {
    const tab = await newTab();
    if (slowed) await tab.slowDown();
    await tab.page.goto('/browse', { waitUntil: 'commit' });
    return work(tab).finally(() => tab.page.close());
  }
  // The first loads warm the browser's caches.
  for (let load = 0; load < 2; load++) await inNewTab(({ call }) => call('countedAt', count), false);
  return { inNewTab, timeOpening: () => inNewTab<number>(({ call }) => call('shownAt', 1)) };
}

async function oursAndBare(scope: Scope, language?: string) {
  const { url, reader, taskViews } = await openMarket(scope, TASKS);
  if (language) await Object.assign(reader, { url }).ok('PUT', '/api/users/profile', { language });
  const ours = await installed(scope, TASKS, url, reader);
  return [ours, await installed(scope, TASKS, (await serveBareList(scope, await taskViews())).url)];
}

export async function opening(scope: Scope, rounds: number, language?: string) {
  const [ours, bare] = await oursAndBare(scope, language);
  const { ratio, detail } = await interleaved(rounds, 'ms', ours.timeOpening, bare.timeOpening);
  const [filters, all] = await ours.inNewTab(async ({ call }) =>
    [await call('searchableAt'), await call('countedAt', TASKS)].map(brief),
  );
  const later = `${detail}; in one more, filters at ${filters} and the count at ${all}`;
  return [
    atMost(
      `Opening to the first card${language ? ` in ${language}` : ''}, CPU slowed 4×, × a bare page`,
      ratio,
      1.5,
      later,
    ),
  ];
}

/** Each round has a new tab, so its task is the first that the visit opens. */
export async function taskAndBack(scope: Scope, rounds: number) {
  const [ours, bare] = await oursAndBare(scope);
  const timeLast = (steps: string[]) => () =>
    ours.inNewTab(async ({ page, call }) => {
      await call('countedAt', TASKS);
      await page.waitForTimeout(READING_MS);
      await page.evaluate((top) => scrollTo(0, top), SCROLLED_PX);
      let ms: number;
      for (const step of steps) {
        await page.waitForTimeout(READING_MS);
        ms = await call(step);
      }
      return ms;
    });
  const task = await interleaved(rounds, 'ms', timeLast(['timeOpenTask']), bare.timeOpening);
  const back = await interleaved(rounds, 'ms', timeLast(['timeOpenTask', 'timeBack']), bare.timeOpening);
  return [
    atMost('Opening a task from the list, × a bare page’s opening', task.ratio, 0.5, task.detail),
    atMost('Back to the list where it was, × a bare page’s opening', back.ratio, 0.5, back.detail),
  ];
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
  return [atMost('Script before the first task on /browse, kB', Math.max(phone, desktop), 125, detail)];
}
