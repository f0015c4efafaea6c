import { Router } from '@koa/router';
import * as z from 'zod/mini';
import { firstAdminInput, token } from '../../../shared/domain/people/credentials';
import type { Queryable } from '../../platform/database/transaction';
import { ApiError, readInput } from '../../platform/http/api-error';
import { sessionUserId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import type { Link } from '../links/entities';
import { readLink, spendLink } from '../links/links';
import { runSteps, type Step } from '../people/profile-steps';
import { admit, createAccount, describeSelf, whileActive } from './accounts';
import { adminIds, grantingAdmin } from './admins';

const opening = z.object({ token, email: z.optional(z.unknown()) });

async function requireVacancy(db: Queryable, { purpose }: Link) {
  if (purpose === 'first-admin' && (await adminIds(db)).length)
    throw new ApiError(410, 'link-spent', 'There is already an admin, so this link no longer works.');
}

export function firstAdminRoutes(services: Services) {
  const router = new Router({ prefix: '/api/auth' });
  const newAccount = firstAdminInput(services.settings.MIN_PASSWORD_LENGTH);
  const open = (secret: string) => readLink(services, ['first-admin', 'admin'], secret);

  router.get('/first-admin', async (ctx) => {
    const link = await open(readInput(opening, ctx.query).token);
    await requireVacancy(services.database.pool, link);
    ctx.body = { expiresAt: new Date(link.expiresAt).toISOString() };
  });

  router.post('/first-admin', async (ctx) => {
    const input = readInput(opening, ctx.request.body);
    const link = await open(input.token);
    const steps: Step[] = [
      { sql: (db) => requireVacancy(db, link) },
      { sql: (db) => spendLink(db, link) },
      grantingAdmin(services, 'By a one-time link'),
    ];
    const userId = sessionUserId(ctx);
    if (userId && input.email === undefined) {
      await runSteps(services, userId, [whileActive, ...steps]);
      ctx.body = await describeSelf(services, userId);
    } else {
      const account = readInput(newAccount, ctx.request.body);
      const newId = await createAccount(services, account, ...steps);
      await offerMail(services, 'confirm-email', account.email, newId);
      ctx.body = await admit(services, ctx, newId);
      ctx.status = 201;
    }
  });

  return router;
}
