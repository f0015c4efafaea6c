import { useRef } from 'react';
import type { SmsStatus } from '../../../shared/domain/alert-settings/answers';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { matchesWithin, TEXTING_HOURS } from '../../../shared/domain/alert-settings/sms';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { HOUR } from '../../../shared/values/time/time';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { useFetched } from '../../queries/use-fetched';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { perLocale } from '../../words/per-locale';
import { rich } from '../../words/rich';
import { locale, t } from '../../words/t';
import { useWaitingOn } from '../people/use-profile-work';
import { deviceTimeZone } from '../time/time-labels';
import { SmsCodeStep } from './sms-code-step';

const hours = perLocale((locale) => new Intl.DateTimeFormat(locale, { hour: 'numeric', timeZone: 'UTC' }));

/** "8 am" */
const hourLabel = (hour: number) =>
  hours()
    .format(hour * HOUR)
    .toLowerCase()
    .replace(/\s/g, ' ');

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
    if (await act({ name: 'profile.edit', input: { timeZone: here } }, { about: ABOUT.timeZone.id }))
      standing.current?.focus();
  }

  return (
    <section aria-label={t('Your number')} className="flex flex-col gap-4">
      <div ref={standing} role="status" tabIndex={-1} className="outline-none">
        {!confirmed ? (
          <Notice tone="warning" title={t('{number} is not confirmed', { number })}>
            {waiting
              ? t('You can ask for a code once this number has reached the server.')
              : t('No alerts go to it until you enter a code that we text you.')}
          </Notice>
        ) : me.smsStopped ? (
          <Notice tone="warning" title={t('Texts to {number} are stopped', { number })}>
            {status?.sender
              ? rich('This number opted out. To get them again, text START to {sender}.', {
                  sender: <span className="whitespace-nowrap">{formatPhone(status.sender)}</span>,
                })
              : t('This number opted out. To get them again, text START to the number that they came from.')}
          </Notice>
        ) : (
          <Notice tone="success" title={t('{number} is confirmed', { number })}>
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
        {t('Alerts are texted from {from} to {until} {zone}, and otherwise wait for the morning.', {
          from: hourLabel(TEXTING_HOURS.from),
          until: hourLabel(TEXTING_HOURS.until),
          zone: zoneName(confirmed ? me.timeZone : here),
        })}
        {status && (
          <>
            {' '}
            {t('You get at most {cap} in 24 hours, and at most {matches} of them are about new tasks.', {
              cap: status.dailyCap,
              matches: matchesWithin(status.dailyCap),
            })}
          </>
        )}
      </p>
      {confirmed && zoneName(me.timeZone) !== zoneName(here) && (
        <Button variant="secondary" className="self-start" onClick={() => void followDevice()}>
          {t('Use {zone}', { zone: zoneName(here) })}
        </Button>
      )}
    </section>
  );
}
