import { createStore } from '../../ui/browser/store';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const offer = createStore<InstallOffer | null>(null);

/** Call it at start-up: Chromium makes its offer once, long before a menu is opened. */
export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.set(event as InstallOffer);
  });
  addEventListener('appinstalled', () => offer.set(null));
}
