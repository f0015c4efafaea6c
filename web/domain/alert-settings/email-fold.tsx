import { EMAIL_CARD_ID, emailStateOf, type EmailState } from '../../../shared/domain/alert-settings/email';
import { alertAddressOf } from '../../../shared/domain/alert-settings/settings';
import { msg, type Message } from '../../../shared/values/words/message';
import { Fold } from '../../ui/fold';
import { useWaitingOn } from '../people/use-profile-work';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Switch } from '../../ui/fields/toggles';
import type { Tone } from '../../ui/look/tone';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { EmailAddressForm } from './email-address-form';
import { EmailConfirmation } from './email-confirmation';

const STATES: Record<EmailState, { tone: Tone; label: Message; hint: Message }> = {
  confirmed: { tone: 'success', label: msg('address::Confirmed'), hint: msg('Alerts go to {email}.') },
  unconfirmed: {
    tone: 'warning',
    label: msg('address::Not confirmed'),
    hint: msg('Nothing goes yet to {email}.'),
  },
  bounced: {
    tone: 'danger',
    label: msg('address::Bounced'),
    hint: msg('Alerts have stopped going to {email}.'),
  },
  unsubscribed: {
    tone: 'neutral',
    label: msg('address::Unsubscribed'),
    hint: msg('No alerts go to {email}.'),
  },
};

export function EmailFold() {
  const me = useMe();
  const act = useAct();
  const setUp = useConfig()?.alerts?.email;
  const waiting = useWaitingOn(['emailAlerts']);
  const state = emailStateOf(me);
  const address = alertAddressOf(me);
  const { tone, label, hint } = STATES[state];

  const badge = waiting ? <WaitingBadge /> : <Badge tone={tone}>{t(label)}</Badge>;
  return (
    <Fold
      id={EMAIL_CARD_ID}
      title={t('Email alerts')}
      value={!setUp ? t('Not available') : me.emailAlerts ? address : t('push::Off')}
      opens={setUp && state === 'bounced'}
      status={
        setUp && (
          <span role="status" className="shrink-0">
            {badge}
          </span>
        )
      }
    >
      {setUp ? (
        <>
          <Switch
            label={t('Send me alerts by email')}
            hint={t(hint, { email: address })}
            className="wrap-anywhere"
            value={me.emailAlerts}
            onChange={(emailAlerts) =>
              void act(
                { name: 'profile.edit', input: { emailAlerts } },
                { about: ABOUT.emailAlerts.id, quiet: true },
              )
            }
          />
          {(state === 'unconfirmed' || state === 'bounced') && (
            <EmailConfirmation key={address} address={address} bounced={state === 'bounced'} />
          )}
          <EmailAddressForm address={address} subscribed={me.emailAlerts} />
        </>
      ) : (
        <Notice title={t('Email is not set up on this server')}>
          {t(
            'No alerts are mailed until whoever runs it connects a mail service. They still reach your inbox here.',
          )}
        </Notice>
      )}
    </Fold>
  );
}
