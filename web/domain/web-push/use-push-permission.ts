import { useSyncExternalStore } from 'react';
import { createStore } from '../../ui/browser/store';

const changes = createStore(null);
const announce = () => changes.set(null);

const hasPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** Held so that it is not collected along with its listener. */
let watched: Promise<PermissionStatus | undefined> | undefined;

function subscribe(listener: () => void) {
  if (!hasPush()) return () => undefined;

  // Safari reports no change, but the user has to leave the app to make one.
  document.addEventListener('visibilitychange', announce);
  watched ??= navigator.permissions.query({ name: 'notifications' }).then(
    (status) => Object.assign(status, { onchange: announce }),
    () => undefined,
  );
  return changes.subscribe(listener);
}

/** Null in a browser without push. */
export const usePushPermission = () =>
  useSyncExternalStore(subscribe, () => (hasPush() ? Notification.permission : null));

/** Call it straight from a tap, as Safari and Firefox require. */
export const askPushPermission = () => Notification.requestPermission().finally(announce);
