import { BACKGROUND_SYNC_TAG } from './background-tag';

interface WithSync {
  sync?: { register(tag: string): Promise<void> };
}

/** Chromium only. Elsewhere, work is sent while the app is open. */
export const hasBackgroundSync = () => 'SyncManager' in globalThis;

/** Asks the browser to wake the service worker when it is online, even if the page has closed by then. */
export function requestBackgroundSync(): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.ready
    .then((registration) => (registration as WithSync).sync?.register(BACKGROUND_SYNC_TAG))
    // The user may have turned it off, and the page sends the work anyway.
    .catch(() => undefined);
}
