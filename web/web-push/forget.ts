/** Ends this browser's subscription, which needs no network, and takes down what it showed. */
export async function clearWebPush(registration: ServiceWorkerRegistration): Promise<void> {
  // An iOS tab has a service worker with neither of these.
  if (!('pushManager' in registration && 'getNotifications' in registration)) return;
  for (const shown of await registration.getNotifications()) shown.close();
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

/** For a user who leaves. If it fails, the service worker still shows nothing of theirs, and tries again. */
export function forgetWebPush(): void {
  if (typeof navigator === 'undefined' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration && clearWebPush(registration))
    .catch(() => undefined);
}
