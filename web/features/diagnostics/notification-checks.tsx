import { Bell } from 'lucide-react';
import { usePushActions } from '../../domain/web-push/use-push-actions';
import { usePushPermission } from '../../domain/web-push/use-push-permission';
import { usePushState, type PushState } from '../../domain/web-push/use-push-state';
import { Button, ButtonLink } from '../../ui/button';
import { t } from '../../words/t';
import { CheckCard } from './check-card';

const PERMISSIONS = { default: 'Not asked yet', granted: 'Allowed', denied: 'Blocked' };

const MISSING: Partial<Record<PushState, string>> = {
  insecure: 'Needs https',
  install: 'Needs the installed app',
  unsupported: 'Not supported',
};

const SUBSCRIPTIONS: Partial<Record<PushState, string>> = {
  on: 'Subscribed',
  paused: 'Paused',
  lapsed: 'To be renewed',
};

export function NotificationChecks() {
  const state = usePushState();
  const permission = usePushPermission();
  const { busy, test } = usePushActions();

  return (
    <CheckCard
      title={t('Notifications')}
      checks={[
        { label: t('Push'), finding: MISSING[state] ?? t('Supported'), good: !MISSING[state] },
        { label: t('Permission'), finding: permission ? PERMISSIONS[permission] : t('Not supported') },
        {
          label: t('This device'),
          finding: SUBSCRIPTIONS[state] ?? t('Not subscribed'),
          good: state === 'on',
        },
      ]}
    >
      {state === 'on' || state === 'paused' ? (
        <Button variant="secondary" icon={Bell} className="self-start" busy={busy === 'test'} onClick={test}>
          {t('Send a Test Notification')}
        </Button>
      ) : (
        <ButtonLink
          to="/notifications?tab=preferences"
          variant="secondary"
          icon={Bell}
          className="self-start"
        >
          {t('Set Up Push')}
        </ButtonLink>
      )}
    </CheckCard>
  );
}
