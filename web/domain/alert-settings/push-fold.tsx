import { Bell } from 'lucide-react';
import { Fold } from '../../ui/fold';
import { usePushActions } from '../web-push/use-push-actions';
import { usePushState } from '../web-push/use-push-state';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Switch } from '../../ui/fields/toggles';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { PushObstacle } from './push-obstacle';

export function PushFold() {
  const state = usePushState();
  const offline = useSession().connection === 'offline';
  const { busy, turnOn, turnOff, pause, test } = usePushActions();
  const subscribed = state === 'on' || state === 'paused';

  return (
    <Fold
      title={t('Push notifications')}
      description={t('Alerts on this device, even while the app is closed.')}
      opens={!subscribed}
      status={
        <Badge tone={state === 'on' ? 'success' : 'neutral'}>
          {state === 'on' ? t('push::On') : state === 'paused' ? t('Paused') : t('push::Off')}
        </Badge>
      }
    >
      <PushObstacle state={state} />
      {state === 'lapsed' && (
        <Notice tone="warning" title={t('Push has stopped on this device')}>
          {t('The app tries to start it again whenever it opens with signal.')}
        </Notice>
      )}
      {state === 'off' && offline && (
        <p className="text-sm text-muted">{t('Turning push on needs a connection.')}</p>
      )}
      {subscribed && (
        <Switch label={t('Pause alerts')} className="-my-2" value={state === 'paused'} onChange={pause} />
      )}
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {(state === 'off' || state === 'lapsed') && (
          <Button icon={Bell} busy={busy === 'on'} onClick={turnOn}>
            {t('Enable Push')}
          </Button>
        )}
        {subscribed && (
          <Button variant="secondary" busy={busy === 'test'} onClick={test}>
            {t('Send a Test')}
          </Button>
        )}
        {(subscribed || state === 'lapsed') && (
          <Button variant="secondary" busy={busy === 'off'} onClick={turnOff}>
            {t('Disable Push')}
          </Button>
        )}
      </div>
    </Fold>
  );
}
