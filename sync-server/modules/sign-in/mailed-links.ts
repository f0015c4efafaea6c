import {
  confirmationLinkAnswer,
  emailConfirmedAnswer,
  resetAskedAnswer,
} from '../../../shared/domain/accounts/answers';
import { alertAddressOf } from '../../../shared/domain/alert-settings/settings';
import { forgotPasswordInput, tokenInput } from '../../../shared/domain/people/credentials';
import { phrase } from '../../../shared/values/words/phrase';
import { publicRoute } from '../../api/route';
import { sign } from '../../platform/database/generated';
import { createThrottle } from '../../platform/http/throttle';
import { enqueue } from '../../platform/queue/enqueue';
import { languageOf } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { allowMail, mailToQueue, requireMail } from '../account-mail/account-mail';
import { confirming } from '../account-mail/address-steps';
import { dropLinks, readLink, spendLink, spent } from '../links/links';
import { ProfileEntity } from '../people/entities';
import { runSteps } from '../people/profile-steps';
import { activeProfile } from './accounts';

const REQUESTS = { name: 'forgot-from', attempts: 100, minutes: 60 };

async function open(services: Services, secret: string) {
  const link = await readLink(services, 'confirm-email', secret);
  const person = await activeProfile(services, link.userId ?? '');
  const email = alertAddressOf(person);
  if (link.mailedTo !== email) throw spent();
  return { link, person, email };
}

export const mailedLinkRoutes = [
  publicRoute('POST /api/auth/forgot-password', 'Mail a reset link, if there is such an account', {
    body: forgotPasswordInput,
    answer: resetAskedAnswer,
    async handle({ ctx, services, body: { email } }) {
      const { database } = services;
      requireMail(services, phrase('account.ask-admin'));
      await createThrottle(database.pool, REQUESTS).take(ctx.ip);
      await allowMail(services, 'reset-password', email);
      // A mail is queued for nobody too, so that both answers take the same work.
      const holder = await database.em().findOne(ProfileEntity, { email }, { fields: ['id'] });
      const mail = mailToQueue(services, 'reset-password', email, holder?.id ?? '', languageOf(ctx));
      // Networks take turns, since whoever asks may have made any number of accounts.
      await enqueue(database.pool, [{ ...mail, by: sign(services.installation, `network ${ctx.ip}`) }]);
      return { message: phrase('account.reset-asked') };
    },
  }),
  publicRoute('GET /api/auth/confirm-email', 'Which address a link confirms', {
    query: tokenInput,
    answer: confirmationLinkAnswer,
    handle: async ({ services, query }) => ({ email: (await open(services, query.token)).email }),
  }),
  publicRoute('POST /api/auth/confirm-email', 'Confirm an address', {
    body: tokenInput,
    answer: emailConfirmedAnswer,
    async handle({ services, body }) {
      const { link, person, email } = await open(services, body.token);
      await runSteps(services, person.id, [
        { sql: (db) => spendLink(db, link) },
        { sql: (db) => dropLinks(db, person.id, ['confirm-email']) },
        confirming(services, email),
      ]);
      return { email, isActive: person.emailAlerts };
    },
  }),
];
