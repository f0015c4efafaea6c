import { Menu } from 'lucide-react';
import { useEffect } from 'react';
import { ShowInstallSteps } from '../../domain/install/use-install';
import { useTappedAlerts } from '../../domain/web-push/use-push';
import { SyncIndicator } from '../../features/sync-status/sync-indicator';
import { useRefusalToasts } from '../../features/sync-status/use-refusal-toasts';
import { syncDialogCalls } from '../../mutations/sync-dialog-calls';
import { useSession } from '../../session/session';
import { useWideScreen } from '../../ui/browser/use-wide-screen';
import { IconButton } from '../../ui/button';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { OnDemand, useOverlay } from '../../ui/loading/on-demand';
import { t } from '../../words/t';
import { AccountButton } from './account-button';
import { DesktopLinks, IconLinks } from './bar-links';
import { Upkeep } from './upkeep';

const InstallSteps = lazyNamed(() => import('../../domain/install/home-screen-steps'), 'InstallSteps');
const PhoneMenu = lazyNamed(() => import('./phone-menus'), 'PhoneMenu');
const SyncDialog = lazyNamed(() => import('../../features/sync-status/sync-dialog'), 'SyncDialog');

/** The top bar's controls for a signed-in user. */
export function MemberBar() {
  const { me } = useSession();
  const isDesktop = useWideScreen();
  const sync = useOverlay();
  const menu = useOverlay();
  const steps = useOverlay();
  useRefusalToasts(sync.show);
  useTappedAlerts();
  useEffect(() => syncDialogCalls.subscribe(sync.show), [sync.show]);

  return (
    <ShowInstallSteps value={steps.show}>
      {isDesktop && me?.onboarded ? <DesktopLinks /> : <span className="flex-1" />}
      {!isDesktop && <IconLinks slot="bar" />}
      <SyncIndicator onClick={sync.show} />
      {isDesktop ? (
        <AccountButton />
      ) : (
        <IconButton
          icon={Menu}
          label={t('Menu')}
          aria-haspopup="dialog"
          className="-me-2"
          onClick={menu.show}
        />
      )}
      <Upkeep />
      <OnDemand overlay={SyncDialog} {...sync} />
      <OnDemand overlay={PhoneMenu} {...menu} />
      <OnDemand overlay={InstallSteps} {...steps} />
    </ShowInstallSteps>
  );
}
