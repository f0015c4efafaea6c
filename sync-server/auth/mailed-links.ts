import type { Router } from '@koa/router';
import { alertAddressOf } from '../../shared/alerts/settings';
import { forgotPasswordInput, tokenInput } from '../../shared/people/credentials';
import { ProfileEntity } from '../db/entities/people';
import { readInput } from '../http/api-error';
import { enqueue } from '../jobs/enqueue';
import { accountMailJob, allowMail, requireMail } from '../mail/account-mail';
import { confirming } from '../mail/address-steps';
import type { Services } from '../services';
import { activeProfile } from './accounts';
import { dropLinks, readLink, spendLink, spent } from './links';
import { runSteps } from './steps';
import { createThrottle } from './throttle';

export function addMailedLinkRoutes(router: Router, services: Services): void {
  const { database } = services;
  const requests = createThrottle(database.pool, { name: 'forgot-from', attempts: 100, minutes: 60 });

  router.post('/auth/forgot-password', async (ctx) => {
    const { email } = readInput(forgotPasswordInput, ctx.request.body);
    requireMail(services, 'Ask an admin for a reset link.');
    await requests.take(ctx.ip);
    await allowMail(services, 'reset-password', email);
    // A job is queued for nobody too, so that both answers take the same work.
    const holder = await database.em().findOne(ProfileEntity, { email }, { fields: ['id'] });
    await enqueue(database.pool, [accountMailJob(services, 'reset-password', email, holder?.id ?? '')]);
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
