import { watchOutdated } from '../http/outdated';
import { BACKGROUND_SYNC_TAG } from '../sync/background-tag';
import { cacheApp } from './cache-app';

declare const self: ServiceWorkerGlobalScope;

/** An open page sends its own work at once. The worker lets it, and sends whatever is left. */
const PAGE_FIRST_MS = 3000;

/** In the same script, but not run until an event needs them: most starts of the worker only serve a page. */
const handlers = () => import('./handlers');

cacheApp();

// An update waits until the user takes it.
self.addEventListener('message', (event) => {
  if ((event.data as { type?: string } | null)?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
});

watchOutdated(() => void self.registration.update().catch(() => undefined));

self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});

async function syncInBackground() {
  if ((await self.clients.matchAll()).length)
    await new Promise((resolve) => setTimeout(resolve, PAGE_FIRST_MS));
  await (await handlers()).onSync();
}

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === BACKGROUND_SYNC_TAG) sync.waitUntil(syncInBackground());
});

self.addEventListener('push', (event) => {
  event.waitUntil(handlers().then(({ onPush }) => onPush(event)));
});

self.addEventListener('notificationclick', (event) => {
  event.waitUntil(handlers().then(({ onTap }) => onTap(event.notification)));
});

self.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(handlers().then(({ onNewSubscription }) => onNewSubscription(self.registration)));
});
