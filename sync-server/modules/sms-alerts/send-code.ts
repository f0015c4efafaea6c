import { randomInt } from 'node:crypto';
import { nanoid } from 'nanoid';
import { CODE } from '../../../shared/domain/alert-settings/sms';
import type { Profile } from '../../../shared/domain/people/profile';
import { MINUTE } from '../../../shared/values/time/time';
import { phrase, sentences } from '../../../shared/values/words/phrase';
import { attempt } from '../../channels/delivery/attempt';
import { sendText, type Fault } from '../../channels/sms/twilio';
import { ApiError } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import { readerIn } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { allowConfirmation } from '../account-mail/account-mail';
import { PhoneCodeEntity } from './entities';
import { digestOf, isStopped, learnFrom } from './numbers';
import { codeText } from './texts';

const CODES_PER_HOUR = 5;
const CODES_PER_DAY = 10;

export const PHONE_CODE = { what: 'Phone code' };

const stopped = ({ settings }: Services) =>
  new ApiError(
    409,
    'sms-stopped',
    settings.TWILIO_FROM
      ? phrase('phone.stopped-text-sender', { sender: settings.TWILIO_FROM })
      : phrase('phone.stopped'),
  );

const NOT_SENT = {
  unavailable: phrase('phone.service-unavailable'),
  refused: phrase('phone.service-refused'),
  unknown: phrase('phone.service-silent'),
};

/** Explains a fault to the person, and lists it for the admins unless it lies with the number. */
async function explain(services: Services, userId: string, { kind, reason }: Fault): Promise<ApiError> {
  if (kind === 'stopped') return stopped(services);
  if (kind === 'bad-number')
    return new ApiError(400, 'invalid', sentences(reason, phrase('phone.use-another')));
  const item = {
    type: 'phone-code',
    deliveryId: nanoid(),
    userId,
    channel: 'sms',
    ...PHONE_CODE,
  } as const;
  await attempt(services, item, () => Promise.resolve({ status: 'failed', reason }));
  return new ApiError(503, 'sms-failed', NOT_SENT[kind]);
}

/** A code goes at once and at any hour, since its reader is waiting for it. */
export async function sendCode(
  services: Services,
  { id: userId, phone, language }: Profile,
  from: { ip: string },
): Promise<void> {
  const { database, settings, site, clock } = services;
  const pause = createThrottle(database.pool, { name: 'sms-pause', attempts: 1, minutes: 0.5 });
  const hourly = createThrottle(database.pool, { name: 'sms-code', attempts: CODES_PER_HOUR, minutes: 60 });
  const daily = createThrottle(database.pool, {
    name: 'sms-code-daily',
    attempts: CODES_PER_DAY,
    minutes: 24 * 60,
  });
  const limits = [
    [pause, `${userId} ${phone}`],
    [hourly, userId],
    [hourly, phone],
    [daily, userId],
  ] as const;
  for (const [throttle, key] of limits) await throttle.take(key);
  await allowConfirmation(services, from);
  if (await isStopped(services, phone)) {
    await pause.giveBack(limits[0][1]);
    throw stopped(services);
  }

  const code = String(randomInt(10 ** CODE.digits)).padStart(CODE.digits, '0');
  const text = codeText(site.current.name, code, readerIn(language));
  const fault = await sendText(settings, phone, text, { deliveryId: nanoid(), userId, ...PHONE_CODE });
  // An earlier code keeps working unless this one may be on its way.
  if (!fault || fault.kind === 'unknown') {
    const digest = digestOf(services, userId, phone, code);
    const expiresAt = clock() + CODE.minutes * MINUTE;
    await database.em().upsert(PhoneCodeEntity, { userId, phone, digest, attempts: 0, expiresAt });
  }
  if (!fault) return;
  if (fault.kind === 'unavailable') for (const [throttle, key] of limits) await throttle.giveBack(key);
  await learnFrom(services, phone, fault);
  throw await explain(services, userId, fault);
}
