import { createContext, use, useSyncExternalStore } from 'react';
import { isIosTab, useNothingWaiting } from './ios-install';
import { hasInstallOffer, subscribeToInstallOffer, takeInstallOffer } from './install-offer';

/** The instructions outlive the menu that opens them. */
export const ShowInstallSteps = createContext<(() => void) | null>(null);

/** What "Install app" does here, or null where it should not be offered. */
export function useInstall(): (() => void) | null {
  const offered = useSyncExternalStore(subscribeToInstallOffer, hasInstallOffer);
  const showSteps = use(ShowInstallSteps);
  const nothingWaiting = useNothingWaiting();
  if (offered) return takeInstallOffer;
  return isIosTab() && nothingWaiting ? showSteps : null;
}
