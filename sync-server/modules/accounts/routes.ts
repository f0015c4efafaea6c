import type { Readable } from 'node:stream';
import {
  accountAnswer,
  accountDeletedAnswer,
  disconnectedAnswer,
  exportAnswer,
  ownFeesAnswer,
  passwordChangedAnswer,
  signedOutAnswer,
} from '../../../shared/domain/accounts/answers';
import { profileAnswer } from '../../../shared/domain/people/answers';
import {
  deletionInput,
  emailChangeInput,
  passwordChangeInput,
  tokenInput,
} from '../../../shared/domain/people/credentials';
import { email } from '../../../shared/values/input/email';
import { cleanText } from '../../../shared/values/input/fields';
import { invalid, refuse } from '../../../shared/values/refusals/refusal';
import { phrase } from '../../../shared/values/words/phrase';
import { withPassword } from '../../api/inputs';
import { memberRoute, type RawAnswer } from '../../api/route';
import { ApiError, refusalError } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import { sessionId } from '../../platform/sessions/sessions';
import { readerFor } from '../../platform/words/readers';
import { runSteps } from '../people/profile-steps';
import { activeProfile, describeSelf, whileActive } from '../sign-in/accounts';
import { checkPassword, hashOf } from '../sign-in/ask-again';
import { OidcLinkEntity } from '../sign-in/entities';
import { settingPassword } from '../sign-in/passwords';
import { askForEmail, confirmEmail, keepEmail } from './change-email';
import { deleteAccount } from './delete-account';
import { listDevices } from './devices';
import { exportData } from './export';
import { readOwnFees } from './own-fees';

const NO_DEVICE = refuse('not-found', phrase('account.device-gone'));

const DOWNLOADS = { name: 'export', attempts: 20, minutes: 60 };

const EXPORT: RawAnswer<Readable> = {
  mediaTypes: ['application/json'],
  schema: exportAnswer,
  send(ctx, stream) {
    const { t } = readerFor(ctx);
    ctx.attachment(`${t('file-name::my-data')}.json`);
    ctx.body = stream;
  },
};

export const accountRoutes = [
  memberRoute('GET /api/account', 'Ways of signing in, and devices', {
    answer: accountAnswer,
    handle: async ({ ctx, services, userId }) => ({
      hasPassword: Boolean(await hashOf(services, userId)),
      oidcConnected: (await services.database.em().count(OidcLinkEntity, { userId })) > 0,
      devices: await listDevices(services, userId, sessionId(ctx)),
    }),
  }),
  memberRoute('PUT /api/account/password', 'Change the password', {
    body: withPassword(passwordChangeInput),
    answer: passwordChangedAnswer,
    async handle({ ctx, services, userId, body }) {
      await checkPassword(services, userId, body.currentPassword, 'currentPassword');
      const setting = await settingPassword(body.password, await activeProfile(services, userId));
      await runSteps(services, userId, [whileActive, setting]);
      await services.sessions.endOthers(ctx, userId);
      return { changed: true };
    },
  }),
  memberRoute('POST /api/account/email', 'Ask to log in with another address', {
    body: emailChangeInput,
    answer: profileAnswer,
    async handle({ ctx, services, userId, body }) {
      await checkPassword(services, userId, body.password, 'password');
      await askForEmail(services, ctx, userId, body.email);
      return describeSelf(services, userId);
    },
  }),
  memberRoute('POST /api/account/email/confirm', 'Confirm that address', {
    body: tokenInput,
    answer: profileAnswer,
    async handle({ services, userId, body }) {
      await confirmEmail(services, userId, body.token);
      return describeSelf(services, userId);
    },
  }),
  memberRoute('DELETE /api/account/email', 'Keep the present address', {
    answer: profileAnswer,
    async handle({ services, userId }) {
      await keepEmail(services, userId);
      return describeSelf(services, userId);
    },
  }),
  memberRoute('GET /api/account/fees', 'The fees on your jobs as a doer', {
    answer: ownFeesAnswer,
    handle: ({ services, userId }) => readOwnFees(services, userId),
  }),
  memberRoute('DELETE /api/account/devices', 'Sign out every other device', {
    answer: signedOutAnswer,
    async handle({ ctx, services, userId }) {
      await services.sessions.endOthers(ctx, userId);
      return { signedOut: true };
    },
  }),
  memberRoute('DELETE /api/account/devices/:id', 'Sign out one device', {
    answer: signedOutAnswer,
    async handle({ ctx, services, userId, params }) {
      if (!(await services.sessions.end(ctx, userId, cleanText(params.id)))) throw refusalError(NO_DEVICE);
      return { signedOut: true };
    },
  }),
  memberRoute('DELETE /api/account/identity', 'Disconnect single sign-on', {
    answer: disconnectedAnswer,
    async handle({ services, userId }) {
      if (!(await hashOf(services, userId)))
        throw new ApiError(409, 'conflict', phrase('account.password-first'));
      await services.database.em().nativeDelete(OidcLinkEntity, { userId });
      return { disconnected: true };
    },
  }),
  memberRoute('GET /api/account/export', 'All your data', {
    answer: EXPORT,
    async handle(call) {
      await createThrottle(call.services.database.pool, DOWNLOADS).take(call.userId);
      return exportData(call);
    },
  }),
  memberRoute('POST /api/account/delete', 'Delete the account', {
    body: deletionInput,
    answer: accountDeletedAnswer,
    ignoresKey: 'It erases the account’s keys, and a repeat is answered with 401.',
    async handle({ ctx, services, userId, body }) {
      const proved = await checkPassword(services, userId, body.password, 'password');
      if (!proved && email.safeParse(body.email).data !== (await activeProfile(services, userId)).email)
        throw refusalError(invalid({ email: phrase('account.type-email') }));
      await deleteAccount(services, userId);
      services.sessions.signOut(ctx);
      return { deleted: true };
    },
  }),
];
