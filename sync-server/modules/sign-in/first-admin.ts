import * as z from 'zod/mini';
import { firstAdminLinkAnswer } from '../../../shared/domain/accounts/answers';
import { profileAnswer } from '../../../shared/domain/people/answers';
import { firstAdminInput, tokenInput } from '../../../shared/domain/people/credentials';
import { phrase } from '../../../shared/values/words/phrase';
import { fieldsOf, withPassword } from '../../api/inputs';
import { publicRoute } from '../../api/route';
import type { Queryable } from '../../platform/database/transaction';
import { ApiError, readInput } from '../../platform/http/api-error';
import { sessionUserId } from '../../platform/sessions/sessions';
import { languageToKeep } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import type { Link } from '../links/entities';
import { readLink, spendLink } from '../links/links';
import { runSteps, type Step } from '../people/profile-steps';
import { admit, createAccount, describeSelf, whileActive } from './accounts';
import { adminIds, grantingAdmin } from './admins';

async function requireVacancy(db: Queryable, { purpose }: Link) {
  if (purpose === 'first-admin' && (await adminIds(db)).length)
    throw new ApiError(410, 'link-spent', phrase('account.admin-exists'));
}

const open = (services: Services, secret: string) => readLink(services, ['first-admin', 'admin'], secret);

const newAccount = withPassword(firstAdminInput);

export const firstAdminRoutes = [
  publicRoute('GET /api/auth/first-admin', 'Whether a first-admin link still works', {
    query: tokenInput,
    answer: firstAdminLinkAnswer,
    async handle({ services, query }) {
      const link = await open(services, query.token);
      await requireVacancy(services.database.pool, link);
      return { expiresAt: link.expiresAt };
    },
  }),
  publicRoute('POST /api/auth/first-admin', 'Become the first admin, with a new account or the cookie’s', {
    body: fieldsOf(z.extend(z.partial(fieldsOf(newAccount.schema).schema), tokenInput.shape)),
    answer: profileAnswer,
    statuses: [200, 201],
    async handle({ ctx, services, body }) {
      const link = await open(services, readInput(tokenInput, body).token);
      const steps: Step[] = [
        { sql: (db) => requireVacancy(db, link) },
        { sql: (db) => spendLink(db, link) },
        grantingAdmin(services, 'audit.by-link'),
      ];
      const userId = sessionUserId(ctx);
      if (userId && body.email === undefined) {
        await runSteps(services, userId, [whileActive, ...steps]);
        return describeSelf(services, userId);
      }
      const account = { ...newAccount.read(body, ctx, services), language: languageToKeep(ctx) };
      const newId = await createAccount(services, account, ...steps);
      await offerMail(services, 'confirm-email', account.email, newId);
      ctx.status = 201;
      return admit(services, ctx, newId);
    },
  }),
];
