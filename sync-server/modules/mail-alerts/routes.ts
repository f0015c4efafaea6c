import { emailStateOf, readSubscription } from '../../../shared/domain/alert-settings/email';
import {
  alertAddressOf,
  isEmailConfirmed,
  SUBSCRIPTION_TOPIC,
} from '../../../shared/domain/alert-settings/settings';
import type { Profile } from '../../../shared/domain/people/profile';
import { ApiError, orThrow } from '../../platform/http/api-error';
import { bodyOf } from '../../api/inputs';
import { signedInRouter } from '../../api/access';
import { hasMail } from '../../platform/settings/mail';
import type { Services } from '../../sync/services';
import { allowMail, mailToQueue, requireMail } from '../account-mail/account-mail';
import { changingAlerts } from '../account-mail/address-steps';
import { isoTime } from '../people/present';
import { runSteps, type Step } from '../people/profile-steps';
import { activeProfile } from '../sign-in/accounts';

export function mailRoutes(services: Services) {
  const router = signedInRouter('/api');
  const setUp = hasMail(services.settings);

  const present = (person: Profile) => ({
    id: person.id,
    email: alertAddressOf(person),
    topics: [SUBSCRIPTION_TOPIC],
    isActive: person.emailAlerts,
    state: setUp ? emailStateOf(person) : 'not-set-up',
    createdAt: isoTime(person.createdAt),
  });

  async function askingToConfirm(person: Profile): Promise<Step> {
    const address = alertAddressOf(person);
    await allowMail(services, 'confirm-email', address, person.id);
    return {
      decide(batch) {
        batch.queue(mailToQueue(services, 'confirm-email', address, person.id));
      },
    };
  }

  router.get('/email-subscription', async (ctx) => {
    ctx.body = present(await activeProfile(services, ctx.state.userId));
  });

  router.post('/email-subscription', async (ctx) => {
    const { email, isActive } = orThrow(readSubscription(bodyOf(ctx))).value;
    const before = await activeProfile(services, ctx.state.userId);
    const change = { alertEmail: email === before.email ? '' : email, emailAlerts: isActive };
    const after = { ...before, ...change };
    const confirmationQueued = setUp && isActive && !isEmailConfirmed(after);
    const asking = confirmationQueued ? [await askingToConfirm(after)] : [];
    await runSteps(services, before.id, [changingAlerts(services, () => change), ...asking]);
    ctx.body = { ...present(after), confirmationQueued };
  });

  router.post('/email-subscription/confirmation', async (ctx) => {
    requireMail(services);
    const person = await activeProfile(services, ctx.state.userId);
    if (isEmailConfirmed(person)) throw new ApiError(409, 'conflict', 'This address is already confirmed.');
    await runSteps(services, person.id, [await askingToConfirm(person)]);
    ctx.body = { ...present(person), confirmationQueued: true };
  });

  return router;
}
