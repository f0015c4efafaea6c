import { isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import {
  CODE,
  PHONE_REQUIRED,
  smsFormProblem,
  type SmsStatus,
} from '../../../shared/domain/alert-settings/sms';
import { personAggregate } from '../../../shared/domain/people/actor';
import { pick } from '../../../shared/kernel/fields';
import { ApiError } from '../../platform/http/api-error';
import { bodyOf, mutateAs } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { hasSms } from '../../platform/settings/sms';
import type { Services } from '../../sync/services';
import { ownProfile, presentSelf } from '../people/present';
import { confirmCode } from './confirm-code';
import { PhoneCodeEntity } from './entities';
import { codeSender } from './send-code';

const phoneError = ({ title, description }: typeof PHONE_REQUIRED) =>
  new ApiError(400, 'invalid', `${title}: ${description}`, { fields: { phone: description } });

export function smsRoutes(services: Services) {
  const { reader, writer, settings, clock } = services;
  const router = signedInRouter('/api/users');
  const sendCode = codeSender(services);

  const callerOf = async ({ state: { userId } }: SignedInContext) =>
    ownProfile(await reader.see(userId, [personAggregate(userId)]));

  async function statusOf(ctx: SignedInContext): Promise<SmsStatus> {
    const person = await callerOf(ctx);
    const { id: userId, phone, smsConsent: consent } = person;
    const phoneConfirmed = isPhoneConfirmed(person);
    const usable = { userId, phone, attempts: { $lt: CODE.tries }, expiresAt: { $gt: clock() } };
    return {
      ...pick(person, ['smsNotifications', 'timeZone']),
      phone: phone || null,
      phoneConfirmed,
      stopped: phoneConfirmed && person.smsStopped,
      consent:
        phoneConfirmed && consent ? { at: new Date(consent.at).toISOString(), how: consent.how } : null,
      codePending: (await reader.em().count(PhoneCodeEntity, usable)) > 0,
      dailyCap: settings.SMS_DAILY_CAP,
      sender: settings.TWILIO_FROM ?? null,
    };
  }

  router.get('/me/sms', async (ctx) => {
    ctx.body = await statusOf(ctx);
  });

  router.put('/sms-settings', async (ctx) => {
    const { phone, smsNotifications, timeZone } = bodyOf(ctx);
    const person = await callerOf(ctx);
    // What is neither text nor null is left for the mutation to refuse.
    const typed = phone === undefined ? person.phone : (phone ?? '');
    const wanted = (smsNotifications ?? person.smsNotifications) === true;
    const problem = typeof typed === 'string' && smsFormProblem({ phone: typed, smsNotifications: wanted });
    if (problem) throw phoneError(problem);
    const input = { phone, smsNotifications, timeZone };
    ctx.body = presentSelf(await mutateAs(writer, ctx, 'profile.edit', input, personAggregate(person.id)));
  });

  router.post('/me/sms/code', async (ctx) => {
    if (!hasSms(settings))
      throw new ApiError(409, 'not-set-up', 'SMS is not set up on this server, so no code can be sent.');
    const person = await callerOf(ctx);
    if (!person.phone) throw phoneError(PHONE_REQUIRED);
    if (isPhoneConfirmed(person)) throw new ApiError(409, 'conflict', 'This number is already confirmed.');
    await sendCode(person);
    ctx.body = await statusOf(ctx);
  });

  router.post('/me/sms/confirm', async (ctx) => {
    const person = await callerOf(ctx);
    if (!isPhoneConfirmed(person)) await confirmCode(services, person, bodyOf(ctx));
    ctx.body = await statusOf(ctx);
  });

  return router;
}
