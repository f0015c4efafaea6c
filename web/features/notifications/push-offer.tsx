import { BellRing } from 'lucide-react';
import { usePushActions } from '../../domain/web-push/use-push-actions';
import { usePushState } from '../../domain/web-push/use-push-state';
import { WEB_PUSH_OFF } from '../../replica/device';
import { useAccount } from '../../session/account';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

/** Shown until the user has chosen either way on this device. */
export function PushOffer() {
  const { device, identity, push } = useAccount();
  const state = usePushState();
  const { busy, turnOn } = usePushActions();
  if (!identity || push?.wanted === false || (state !== 'off' && state !== 'install')) return null;

  return (
    <Notice
      tone="brand"
      icon={BellRing}
      title={t('Get alerts while the app is closed')}
      actions={
        <>
          {state === 'install' ? (
            <ButtonLink to="?tab=preferences" replace size="sm" variant="secondary">
              {t('Show Me How')}
            </ButtonLink>
          ) : (
            <Button size="sm" variant="secondary" busy={busy === 'on'} onClick={turnOn}>
              {t('Enable Push')}
            </Button>
          )}
          <Button size="sm" variant="ghost" onClick={() => void device.chooseWebPush(identity, WEB_PUSH_OFF)}>
            {t('Not Now')}
          </Button>
        </>
      }
    />
  );
}
