import { createContext, use } from 'react';
import { useStore } from '../../ui/browser/store';
import { offer } from './install-offer';
import { isIosTab, useNothingWaiting } from './ios-install';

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
