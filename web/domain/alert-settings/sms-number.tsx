import { useRef } from 'react';
import type { SmsStatus } from '../../../shared/domain/alert-settings/answers';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { matchesWithin, TEXTING_HOURS } from '../../../shared/domain/alert-settings/sms';
import { formatPhone } from '../../../shared/values/phones/phone';
import { useAct } from '../../mutations/use-send';
import { useFetched } from '../../queries/use-fetched';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { SectionCard } from '../../ui/section';
import { locale, t } from '../../words/t';
import { useWaitingOn } from '../people/use-profile-work';
import { deviceTimeZone } from '../time/time-labels';
import { SmsCodeStep } from './sms-code-step';

/** "Central Time", which Chicago and Winnipeg share. */
const zoneName = (timeZone: string) =>
  new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

/** Where the saved number stands: unconfirmed, stopped, or getting texts. */
export function SmsNumber() {
  const me = useMe();
  const act = useAct();
  const waiting = useWaitingOn(['phone']);
  const { data: status, reload } = useFetched<SmsStatus>('/api/users/me/sms');
  // It takes the focus from a button that is about to be removed.
  const standing = useRef<HTMLDivElement>(null);
  const number = formatPhone(me.phone);
  const confirmed = isPhoneConfirmed(me);
  const here = deviceTimeZone();

  async function followDevice() {
    if (await act({ name: 'profile.edit', input: { timeZone: here } }, { about: t('Time zone') }))
      standing.current?.focus();
  }

  return (
    <SectionCard title={t('Your number')}>
      <div ref={standing} role="status" tabIndex={-1} className="outline-none">
        {!confirmed ? (
          <Notice tone="warning" title={`${number} is not confirmed`}>
            {waiting
              ? t('You can ask for a code once this number has reached the server.')
              : t('No alerts go to it until you enter a code that we text you.')}
          </Notice>
        ) : me.smsStopped ? (
          <Notice tone="warning" title={`Texts to ${number} are stopped`}>
            This number opted out. To get them again, text START to{' '}
            {status?.sender ? (
              <span className="whitespace-nowrap">{formatPhone(status.sender)}</span>
            ) : (
              'the number that they came from'
            )}
            .
          </Notice>
        ) : (
          <Notice tone="success" title={`${number} is confirmed`}>
            {t('Reply STOP to any text to end them.')}
          </Notice>
        )}
      </div>
      {!confirmed && !waiting && (
        <SmsCodeStep
          pending={status?.phone === me.phone && status.codePending}
          onAsked={reload}
          onConfirmed={() => standing.current?.focus()}
        />
      )}
      <p className="text-sm text-muted">
        Alerts are texted from {TEXTING_HOURS} {zoneName(confirmed ? me.timeZone : here)}, and otherwise wait
        for the morning.
        {status &&
          ` You get at most ${status.dailyCap} in 24 hours, and at most ${matchesWithin(status.dailyCap)} of them are about new tasks.`}
      </p>
      {confirmed && zoneName(me.timeZone) !== zoneName(here) && (
        <Button variant="secondary" className="self-start" onClick={() => void followDevice()}>
          Use {zoneName(here)}
        </Button>
      )}
    </SectionCard>
  );
}
