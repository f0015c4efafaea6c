import { smsStatusAnswer, type SmsStatus } from '../../../shared/domain/alert-settings/answers';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { CODE, PHONE_REQUIRED, smsFormProblem } from '../../../shared/domain/alert-settings/sms';
import { profileAnswer } from '../../../shared/domain/people/answers';
import { editProfile } from '../../../shared/domain/people/mutations';
import { pick } from '../../../shared/kernel/fields';
import { MEMBER } from '../../api/access';
import { fieldsOf, someOf } from '../../api/inputs';
import { isoTime } from '../../api/iso-time';
import { defineRoute, type Call } from '../../api/route';
import { ApiError } from '../../platform/http/api-error';
import { hasSms } from '../../platform/settings/sms';
import { mutateOwn, readOwnProfile } from '../people/calls';
import { presentProfile } from '../people/present';
import { confirmation, confirmCode } from './confirm-code';
import { PhoneCodeEntity } from './entities';
import { codeSender } from './send-code';
import { smsWebhook } from './webhook';

const phoneError = ({ title, description }: typeof PHONE_REQUIRED) =>
  new ApiError(400, 'invalid', `${title}: ${description}`, { fields: { phone: description } });

async function statusOf({ services, userId }: Call): Promise<SmsStatus> {
  const { reader, settings, clock } = services;
  const person = await readOwnProfile(services, userId);
  const { phone, smsConsent: consent } = person;
  const phoneConfirmed = isPhoneConfirmed(person);
  const usable = { userId, phone, attempts: { $lt: CODE.tries }, expiresAt: { $gt: clock() } };
  return {
    ...pick(person, ['smsNotifications', 'timeZone']),
    phone: phone || null,
    phoneConfirmed,
    stopped: phoneConfirmed && person.smsStopped,
    consent: phoneConfirmed && consent ? { at: isoTime(consent.at), how: consent.how } : null,
    codePending: (await reader.em().count(PhoneCodeEntity, usable)) > 0,
    dailyCap: settings.SMS_DAILY_CAP,
    sender: settings.TWILIO_FROM ?? null,
  };
}

export const smsRoutes = [
  defineRoute('GET /api/users/me/sms', {
    summary: 'The state of your number',
    access: MEMBER,
    answer: smsStatusAnswer,
    handle: statusOf,
  }),
  defineRoute('PUT /api/users/sms-settings', {
    summary: 'Set your number and the switch',
    access: MEMBER,
    body: someOf(editProfile.input, 'phone', 'smsNotifications', 'timeZone'),
    answer: profileAnswer,
    async handle(call) {
      const { phone, smsNotifications } = call.body;
      const person = await readOwnProfile(call.services, call.userId);
      // What is neither text nor null is left for the mutation to refuse.
      const typed = phone === undefined ? person.phone : (phone ?? '');
      const wanted = (smsNotifications ?? person.smsNotifications) === true;
      const problem = typeof typed === 'string' && smsFormProblem({ phone: typed, smsNotifications: wanted });
      if (problem) throw phoneError(problem);
      return mutateOwn(call, editProfile, call.body, presentProfile);
    },
  }),
  defineRoute('POST /api/users/me/sms/code', {
    summary: 'Text a code',
    access: MEMBER,
    answer: smsStatusAnswer,
    async handle(call) {
      if (!hasSms(call.services.settings))
        throw new ApiError(409, 'not-set-up', 'SMS is not set up on this server, so no code can be sent.');
      const person = await readOwnProfile(call.services, call.userId);
      if (!person.phone) throw phoneError(PHONE_REQUIRED);
      if (isPhoneConfirmed(person)) throw new ApiError(409, 'conflict', 'This number is already confirmed.');
      await codeSender(call.services)(person);
      return statusOf(call);
    },
  }),
  defineRoute('POST /api/users/me/sms/confirm', {
    summary: 'Confirm the number',
    access: MEMBER,
    body: fieldsOf(confirmation),
    answer: smsStatusAnswer,
    async handle(call) {
      const person = await readOwnProfile(call.services, call.userId);
      if (!isPhoneConfirmed(person)) await confirmCode(call.services, person, call.body);
      return statusOf(call);
    },
  }),
  smsWebhook,
];
