import type { Router } from '@koa/router';
import { alertAddressOf } from '../../../shared/domain/alert-settings/settings';
import { forgotPasswordInput, tokenInput } from '../../../shared/domain/people/credentials';
import { readInput } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import { enqueue } from '../../platform/queue/enqueue';
import type { Services } from '../../sync/services';
import { allowMail, mailToQueue, requireMail } from '../account-mail/account-mail';
import { confirming } from '../account-mail/address-steps';
import { dropLinks, readLink, spendLink, spent } from '../links/links';
import { ProfileEntity } from '../people/entities';
import { runSteps } from '../people/profile-steps';
import { activeProfile } from './accounts';

export function addMailedLinkRoutes(router: Router, services: Services): void {
  const { database } = services;
  const requests = createThrottle(database.pool, { name: 'forgot-from', attempts: 100, minutes: 60 });

  router.post('/auth/forgot-password', async (ctx) => {
    const { email } = readInput(forgotPasswordInput, ctx.request.body);
    requireMail(services, 'Ask an admin for a reset link.');
    await requests.take(ctx.ip);
    await allowMail(services, 'reset-password', email);
    // A mail is queued for nobody too, so that both answers take the same work.
    const holder = await database.em().findOne(ProfileEntity, { email }, { fields: ['id'] });
    await enqueue(database.pool, [mailToQueue(services, 'reset-password', email, holder?.id ?? '')]);
    ctx.body = { message: 'If that address has an account, a reset link will be mailed to it.' };
  });

  async function open(input: unknown) {
    const link = await readLink(services, 'confirm-email', readInput(tokenInput, input).token);
    const person = await activeProfile(services, link.userId ?? '');
    if (link.mailedTo !== alertAddressOf(person)) throw spent();
    return { link, person };
  }

  router.get('/auth/confirm-email', async (ctx) => {
    ctx.body = { email: (await open(ctx.query)).link.mailedTo };
  });

  router.post('/auth/confirm-email', async (ctx) => {
    const { link, person } = await open(ctx.request.body);
    await runSteps(services, person.id, [
      { sql: (db) => spendLink(db, link) },
      { sql: (db) => dropLinks(db, person.id, ['confirm-email']) },
      confirming(services, link.mailedTo),
    ]);
    ctx.body = { email: link.mailedTo, isActive: person.emailAlerts };
  });
}
