import { Bell } from 'lucide-react';
import { msg, type Message } from '../../../shared/values/words/message';
import { usePushActions } from '../../domain/web-push/use-push-actions';
import { usePushPermission } from '../../domain/web-push/use-push-permission';
import { usePushState, type PushState } from '../../domain/web-push/use-push-state';
import { Button, ButtonLink } from '../../ui/button';
import { t } from '../../words/t';
import { CheckCard } from './check-card';

const PERMISSIONS = {
  default: msg('Not asked yet'),
  granted: msg('permission::Allowed'),
  denied: msg('permission::Blocked'),
};

const MISSING: Partial<Record<PushState, Message>> = {
  insecure: msg('Needs https'),
  install: msg('Needs the installed app'),
  unsupported: msg('Not supported'),
};

const SUBSCRIPTIONS: Partial<Record<PushState, Message>> = {
  on: msg('Subscribed'),
  paused: msg('Paused'),
  lapsed: msg('To be renewed'),
};

export function NotificationChecks() {
  const state = usePushState();
  const permission = usePushPermission();
  const { busy, test } = usePushActions();

  return (
    <CheckCard
      title={t('Notifications')}
      checks={[
        { label: t('Push'), finding: t(MISSING[state] ?? msg('Supported')), good: !MISSING[state] },
        { label: t('Permission'), finding: permission ? t(PERMISSIONS[permission]) : t('Not supported') },
        {
          label: t('This device'),
          finding: t(SUBSCRIPTIONS[state] ?? msg('Not subscribed')),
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
