import { createContext, use } from 'react';
import { createStore, useStore } from '../../ui/store';
import { isIosTab, useNothingWaiting } from './ios-install';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const offer = createStore<InstallOffer | null>(null);

/** Call it at start-up: Chromium makes its offer once, long before a menu is opened. */
export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.set(event as InstallOffer);
  });
  addEventListener('appinstalled', () => offer.set(null));
}

/** An offer can be shown only once. */
function takeInstallOffer(): void {
  void offer.get()?.prompt();
  offer.set(null);
}

/** The instructions outlive the menu that opens them. */
export const ShowInstallSteps = createContext<(() => void) | null>(null);

/** What "Install app" does here, or null where it should not be offered. */
export function useInstall(): (() => void) | null {
  const offered = useStore(offer);
  const showSteps = use(ShowInstallSteps);
  const nothingWaiting = useNothingWaiting();
  if (offered) return takeInstallOffer;
  return isIosTab() && nothingWaiting ? showSteps : null;
}
