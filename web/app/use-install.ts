import { createContext, use, useSyncExternalStore } from 'react';
import { useUnsentWork } from '../data/use-unsent-work';
import { hasInstallOffer, subscribeToInstallOffer, takeInstallOffer } from './install-offer';

/** The instructions outlive the menu that opens them. */
export const ShowInstallSteps = createContext<(() => void) | null>(null);

/** Only Safari's engine has `standalone`, and only on iOS does it come with a touch screen. */
const isIosTab = () =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** What "Install app" does here, or null where it should not be offered. */
export function useInstall(): (() => void) | null {
  const offered = useSyncExternalStore(subscribeToInstallOffer, hasInstallOffer);
  const showSteps = use(ShowInstallSteps);
  const work = useUnsentWork();
  if (offered) return takeInstallOffer;
  // An installed iOS app has storage of its own, so work that is still waiting would stay behind in this tab.
  return isIosTab() && work?.waiting.length === 0 && !work.waitingUploads.length ? showSteps : null;
}
