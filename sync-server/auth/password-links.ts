import { Router } from '@koa/router';
import { PASSWORD_LINKS, passwordLinkInput, tokenInput } from '../../shared/people/credentials';
import { readInput } from '../http/api-error';
import { confirming } from '../mail/address-steps';
import type { Services } from '../services';
import { activeProfile, admit } from './accounts';
import { readLink, spendLink, spent } from './links';
import { settingPassword } from './passwords';
import { sessionId } from './sessions';
import { runSteps, type Step } from './steps';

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
