import { HOUR } from '../../../shared/values/time/time';
import { watchOutdated } from '../../http/outdated';
import { throughCuts } from '../../retry/through-cuts';
import { createStore } from '../../ui/browser/store';

/** Chromium lets a busy old worker hold out for minutes. A navigation makes it try again. */
const TAKEOVER_MS = 5000;

interface Update {
  /** The server no longer takes this version's work. */
  required: boolean;
}

/** Null while this tab runs the latest. */
export const offeredUpdate = createStore<Update | null>(null);

const offer = (required = false) =>
  offeredUpdate.set({ required: required || Boolean(offeredUpdate.get()?.required) });

watchOutdated(() => offer(true));

/** With no service worker, a page load fetches the new version. */
let take = () => Promise.resolve(location.reload());

/** Switches to the new version and reloads this tab. */
export const takeUpdate = () => take();

/** Registers the service worker and watches for new versions. Only a tab whose user asks for it is reloaded. */
export async function startServiceWorker(): Promise<void> {
  const { Workbox } = await throughCuts(() => import('workbox-window'));
  let controlled = navigator.serviceWorker.controller !== null;
  let asked = false;

  const { workbox, registration } = await throughCuts(async () => {
    const workbox = new Workbox('/sw.js');
    return { workbox, registration: await workbox.register() };
  });
  if (!registration) return;

  take = async () => {
    asked = true;
    if (offeredUpdate.get()?.required && !registration.waiting) {
      await registration.update().catch(() => undefined);
      const { installing } = registration;
      if (installing) await new Promise((installed) => installing.addEventListener('statechange', installed));
    }
    if (!registration.waiting) return location.reload();
    workbox.messageSkipWaiting();
    setTimeout(() => location.reload(), TAKEOVER_MS);
  };

  // Workbox stops reporting after one update from outside, and an installed app may stay open through many.
  function offerIfWaiting() {
    if (registration?.waiting && registration.active) offer();
  }
  const watchInstalling = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerIfWaiting();

  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (asked) location.reload();
    else if (controlled) offer();
    controlled = true;
  });
  controlled ||= navigator.serviceWorker.controller !== null;

  // A browser looks for a new worker on a page load, which an installed app may go weeks without.
  function check() {
    if (document.visibilityState === 'visible') workbox.update().catch(() => undefined);
  }
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, HOUR);
  watchOutdated(check);
}
