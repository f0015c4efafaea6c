import { HOUR } from '../../../shared/values/time/time';

/** Chromium lets a busy old worker hold out for minutes. A navigation makes it try again. */
const TAKEOVER_MS = 5000;

/** Switches to the new version and reloads this tab. Null while this tab runs the latest. */
let update: (() => void) | null = null;
const listeners = new Set<() => void>();

function offer(next: () => void) {
  update = next;
  for (const listener of listeners) listener();
}

export const currentUpdate = () => update;

export function subscribeToUpdates(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Registers the service worker and watches for new versions. Only a tab whose user asks for it is reloaded. */
export async function startServiceWorker(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/sw.js');
  let controlled = navigator.serviceWorker.controller !== null;
  let asked = false;

  const registration = await workbox.register();
  if (!registration) return;

  function take() {
    asked = true;
    if (!registration?.waiting) return location.reload();
    workbox.messageSkipWaiting();
    setTimeout(() => location.reload(), TAKEOVER_MS);
  }

  // Workbox stops reporting after one update from outside, and an installed app may stay open through many.
  function offerIfWaiting() {
    if (registration?.waiting && registration.active) offer(() => take());
  }
  const watchInstalling = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerIfWaiting();

  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (asked) location.reload();
    else if (controlled) offer(take);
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
}
