import { setTimeout as sleep } from 'node:timers/promises';
import { BadLink } from '../../support/bad-link';
import { atMost, brief } from '../figure';
import { openMarket } from './market';
import { openApp, PHONE } from './profile';
import type { Scope } from './scope';

const TASKS = 10_000;

/** An empty profile opens the app. A message is sent to its user while the tasks come down. */
export async function firstSyncThrough(scope: Scope, quality: Parameters<BadLink['set']>[0]) {
  const market = await openMarket(scope, TASKS);
  const link = await new BadLink([market]).start();
  scope.defer(() => link.stop());
  const { page, listed } = await openApp(scope, link.url, market.reader, PHONE);

  return async () => {
    link.set(quality);
    const startedAt = Date.now();
    const since = (time: number) => `${brief((Date.now() - time) / 1000)} s`;
    await page.goto('/browse', { waitUntil: 'commit' });
    await page.getByRole('article').first().waitFor();
    const cards = since(startedAt);

    const states = new Set<string>();
    let syncing = true;
    async function watch() {
      const status = page.getByRole('button', { name: /^Sync status/ });
      for (; syncing; await sleep(200)) states.add(await status.getAttribute('aria-label'));
    }
    async function message() {
      await page.getByRole('button', { name: 'Sync status: Slow' }).waitFor();
      const sentAt = Date.now();
      await Object.assign(market.creator, { url: market.url }).ok('POST', '/api/messages', {
        receiverId: market.reader.id,
        content: 'Hello',
      });
      await page.getByRole('link', { name: 'Messages, 1 unread' }).waitFor();
      return since(sentAt);
    }
    const [delay] = await Promise.all([message(), watch(), listed(TASKS).finally(() => (syncing = false))]);
    const synced = `all in ${since(startedAt)}, through ${link.cuts} cuts`;
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 400_000 });

    const detail = `cards in ${cards}, ${synced}; a message took ${delay} meanwhile; ready for offline in ${since(startedAt)}`;
    const offline = [...states].filter((state) => state.includes('Offline')).length;
    return atMost('A first sync on a bad link reads as offline', offline, 0, detail);
  };
}
