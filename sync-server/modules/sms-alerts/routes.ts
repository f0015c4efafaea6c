import { smsStatusAnswer } from '../../../shared/domain/alert-settings/answers';
import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { CODE, PHONE_REQUIRED, smsFormProblem } from '../../../shared/domain/alert-settings/sms';
import { profileAnswer } from '../../../shared/domain/people/answers';
import { editProfile } from '../../../shared/domain/people/mutations';
import { phrase } from '../../../shared/values/words/phrase';
import { fieldsOf, someOf } from '../../api/inputs';
import { memberRoute, type Call } from '../../api/route';
import { ApiError } from '../../platform/http/api-error';
import { hasSms } from '../../platform/settings/sms';
import { mutateOwn, readOwnProfile } from '../people/calls';
import { presentProfile } from '../people/present';
import { confirmation, confirmCode } from './confirm-code';
import { PhoneCodeEntity } from './entities';
import { sendCode } from './send-code';
import { smsWebhooks } from './webhook';

const phoneError = ({ title, description }: typeof PHONE_REQUIRED) =>
  new ApiError(400, 'invalid', phrase('titled', { title, description }), { fields: { phone: description } });

async function statusOf({ services, userId }: Call) {
  const { reader, settings, clock } = services;
  const person = await readOwnProfile(services, userId);
  const { phone, smsConsent: consent } = person;
  const phoneConfirmed = isPhoneConfirmed(person);
  const usable = { userId, phone, attempts: { $lt: CODE.tries }, expiresAt: { $gt: clock() } };
  return {
    ...person,
    phone: phone || null,
    phoneConfirmed,
    stopped: phoneConfirmed && person.smsStopped,
    consent: phoneConfirmed ? consent : null,
    codePending: (await reader.em().count(PhoneCodeEntity, usable)) > 0,
    dailyCap: settings.SMS_DAILY_CAP,
    sender: settings.TWILIO_FROM ?? null,
  };
}

export const smsRoutes = [
  memberRoute('GET /api/users/me/sms', 'The state of your number', {
    answer: smsStatusAnswer,
    handle: statusOf,
  }),
  memberRoute('PUT /api/users/sms-settings', 'Set your number and the switch', {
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
  memberRoute('POST /api/users/me/sms/code', 'Text a code', {
    answer: smsStatusAnswer,
    async handle(call) {
      if (!hasSms(call.services.settings))
        throw new ApiError(409, 'not-set-up', phrase('phone.no-sms-for-code'));
      const person = await readOwnProfile(call.services, call.userId);
      if (!person.phone) throw phoneError(PHONE_REQUIRED);
      if (isPhoneConfirmed(person)) throw new ApiError(409, 'conflict', phrase('phone.already-confirmed'));
      await sendCode(call.services, person, call.ctx);
      return statusOf(call);
    },
  }),
  memberRoute('POST /api/users/me/sms/confirm', 'Confirm the number', {
    body: fieldsOf(confirmation),
    answer: smsStatusAnswer,
    async handle(call) {
      const person = await readOwnProfile(call.services, call.userId);
      if (!isPhoneConfirmed(person)) await confirmCode(call.services, person, call.body);
      return statusOf(call);
    },
  }),
  ...smsWebhooks,
];
