import { CircleUserRound, Menu } from 'lucide-react';
import { Suspense, useEffect, useSyncExternalStore } from 'react';
import { useSession } from '../data/session';
import { SyncIndicator } from '../features/sync/sync-indicator';
import { useRefusalToasts } from '../features/sync/use-refusal-toasts';
import { IconButton } from '../ui/button';
import { Skeleton } from '../ui/skeleton';
import { DesktopLinks } from './desktop-links';
import { ErrorBoundary } from './error-boundary';
import { lazyNamed, loadAllParts } from '../ui/lazy-named';
import { IconLinks } from './icon-links';
import { OnDemand, useOverlay } from './on-demand';
import { useAppBadge, useReadOnArrival } from './use-alerts';
import { ShowInstallSteps } from './use-install';
import { usePush } from './use-push';

const AccountMenu = lazyNamed(() => import('./account-menu'), 'AccountMenu');
const InstallSteps = lazyNamed(() => import('./install-steps'), 'InstallSteps');
const PhoneMenu = lazyNamed(() => import('./phone-menu'), 'PhoneMenu');
const SyncDialog = lazyNamed(() => import('../features/sync/sync-dialog'), 'SyncDialog');

const desktop = matchMedia('(width >= 48rem)');

function onResize(listener: () => void) {
  desktop.addEventListener('change', listener);
  return () => desktop.removeEventListener('change', listener);
}

/** The top bar's controls for a signed-in user. */
export function MemberBar() {
  const { me, connection } = useSession();
  // Not left to CSS, so that a phone never downloads the dropdown.
  const isDesktop = useSyncExternalStore(onResize, () => desktop.matches);
  const sync = useOverlay();
  const menu = useOverlay();
  const steps = useOverlay();
  useRefusalToasts(sync.show);
  useAppBadge();
  useReadOnArrival();
  usePush();

  useEffect(() => {
    if (connection === 'online' && !('serviceWorker' in navigator)) void loadAllParts();
  }, [connection]);

  return (
    <ShowInstallSteps value={steps.show}>
      {isDesktop && me?.onboarded ? <DesktopLinks /> : <span className="flex-1" />}
      {!isDesktop && <IconLinks slot="bar" />}
      <SyncIndicator onClick={sync.show} />
      {isDesktop ? (
        <ErrorBoundary
          fallback={() => <IconButton icon={CircleUserRound} label="Menu" onClick={menu.show} />}
        >
          <Suspense fallback={<Skeleton round className="mx-1.5 size-8 lg:w-24" />}>
            <AccountMenu />
          </Suspense>
        </ErrorBoundary>
      ) : (
        <IconButton icon={Menu} label="Menu" aria-haspopup="dialog" className="-me-2" onClick={menu.show} />
      )}
      <OnDemand overlay={SyncDialog} {...sync} />
      <OnDemand overlay={PhoneMenu} {...menu} />
      <OnDemand overlay={InstallSteps} {...steps} />
    </ShowInstallSteps>
  );
}
