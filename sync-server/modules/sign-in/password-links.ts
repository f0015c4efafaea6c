import { Router } from '@koa/router';
import { PASSWORD_LINKS, passwordLinkInput, tokenInput } from '../../../shared/domain/people/credentials';
import { readInput } from '../../platform/http/api-error';
import { sessionId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { confirming } from '../account-mail/address-steps';
import { readLink, spendLink, spent } from '../links/links';
import { runSteps, type Step } from '../people/profile-steps';
import { activeProfile, admit } from './accounts';
import { settingPassword } from './passwords';

/** Whoever had the account before may have connected a provider, which would let them back in. */
const disconnecting: Step = {
  sql: (db, userId) => db.query('delete from identity where user_id = $1', [userId]),
};

export function passwordLinkRoutes(services: Services) {
  const { settings, sessions } = services;
  const router = new Router({ prefix: '/api/auth' });
  const choice = passwordLinkInput(settings.MIN_PASSWORD_LENGTH);

  for (const purpose of PASSWORD_LINKS) {
    const open = async (secret: string) => {
      const link = await readLink(services, purpose, secret);
      const person = await activeProfile(services, link.userId ?? '');
      if (link.mailedTo && link.mailedTo !== person.email) throw spent();
      return { link, person };
    };

    router.get(`/${purpose}`, async (ctx) => {
      const { person } = await open(readInput(tokenInput, ctx.query).token);
      ctx.body = { firstName: person.firstName, email: person.email };
    });

    router.post(`/${purpose}`, async (ctx) => {
      const input = readInput(choice, ctx.request.body);
      const { link, person } = await open(input.token);
      const setting = await settingPassword(input.password);
      await runSteps(services, person.id, [
        { sql: (db) => spendLink(db, link) },
        setting,
        disconnecting,
        confirming(services, link.mailedTo),
      ]);
      // This device gets a new session, and is not to be emptied as a lost one.
      await sessions.endAll(person.id, sessionId(ctx));
      ctx.body = await admit(services, ctx, person.id);
    });
  }

  return router;
}
