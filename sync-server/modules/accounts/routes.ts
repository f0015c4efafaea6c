import { emailChangeInput, type AccountAnswer } from '../../../shared/domain/accounts/account';
import { deletionInput, passwordChangeInput, tokenInput } from '../../../shared/domain/people/credentials';
import { email } from '../../../shared/values/input/email';
import { cleanText } from '../../../shared/values/input/text';
import { invalid, refuse } from '../../../shared/values/refusals/refusal';
import { ApiError, readInput, refusalError } from '../../platform/http/api-error';
import { originOf } from '../../platform/http/origin';
import { signedInRouter } from '../../api/access';
import { createThrottle } from '../../platform/http/throttle';
import { sessionId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { runSteps } from '../people/profile-steps';
import { activeProfile, describeSelf, whileActive } from '../sign-in/accounts';
import { OidcLinkEntity, PasswordEntity } from '../sign-in/entities';
import { settingPassword, verifyPassword } from '../sign-in/passwords';
import { askForEmail, confirmEmail, keepEmail } from './change-email';
import { deleteAccount } from './delete-account';
import { listDevices } from './devices';
import { exportData } from './export';
import { readOwnFees } from './own-fees';

const NO_DEVICE = refuse('not-found', 'That device is already signed out.');

export function accountRoutes(services: Services) {
  const { settings, database, sessions } = services;
  const router = signedInRouter('/api');
  const passwordChange = passwordChangeInput(settings.MIN_PASSWORD_LENGTH);
  const guesses = createThrottle(database.pool, { name: 'confirm', attempts: 10, minutes: 15 });
  const downloads = createThrottle(database.pool, { name: 'export', attempts: 20, minutes: 60 });
  const hashOf = async (userId: string) => (await database.em().findOne(PasswordEntity, { userId }))?.hash;

  /** A wrong one is a 400 at its field: a 401 would tell the device that it is signed out. */
  async function confirm(userId: string, hash: string, typed: string, field: string) {
    if (!typed) throw refusalError(invalid({ [field]: 'Enter your current password.' }));
    const target = `${userId} ${hash}`;
    await guesses.take(target);
    if (!(await verifyPassword(hash, typed)))
      throw refusalError(invalid({ [field]: 'That is not your current password.' }));
    await guesses.giveBack(target);
  }

  router.get('/account', async (ctx) => {
    const { userId } = ctx.state;
    ctx.body = {
      hasPassword: Boolean(await hashOf(userId)),
      oidcConnected: (await database.em().count(OidcLinkEntity, { userId })) > 0,
      devices: await listDevices(services, userId, sessionId(ctx)),
    } satisfies AccountAnswer;
  });

  router.put('/account/password', async (ctx) => {
    const { userId } = ctx.state;
    const { currentPassword, password } = readInput(passwordChange, ctx.request.body);
    const hash = await hashOf(userId);
    if (hash) await confirm(userId, hash, currentPassword, 'currentPassword');
    await runSteps(services, userId, [whileActive, await settingPassword(password)]);
    await sessions.endAll(userId, sessionId(ctx));
    ctx.body = { changed: true };
  });

  router.post('/account/email', async (ctx) => {
    const { userId } = ctx.state;
    const input = readInput(emailChangeInput, ctx.request.body);
    const hash = await hashOf(userId);
    if (hash) await confirm(userId, hash, input.password, 'password');
    await askForEmail(services, userId, input.email);
    ctx.body = await describeSelf(services, userId);
  });

  router.post('/account/email/confirm', async (ctx) => {
    await confirmEmail(services, ctx.state.userId, readInput(tokenInput, ctx.request.body).token);
    ctx.body = await describeSelf(services, ctx.state.userId);
  });

  router.delete('/account/email', async (ctx) => {
    await keepEmail(services, ctx.state.userId);
    ctx.body = await describeSelf(services, ctx.state.userId);
  });

  router.get('/account/fees', async (ctx) => {
    ctx.body = await readOwnFees(services, ctx.state.userId);
  });

  router.delete('/account/devices', async (ctx) => {
    await sessions.endAll(ctx.state.userId, sessionId(ctx));
    ctx.body = { signedOut: true };
  });

  router.delete('/account/devices/:id', async (ctx) => {
    if (!(await sessions.end(ctx.state.userId, cleanText(ctx.params.id ?? ''))))
      throw refusalError(NO_DEVICE);
    ctx.body = { signedOut: true };
  });

  router.delete('/account/identity', async (ctx) => {
    const { userId } = ctx.state;
    if (!(await hashOf(userId)))
      throw new ApiError(409, 'conflict', 'Set a password first, or you would have no way to log in.');
    await database.em().nativeDelete(OidcLinkEntity, { userId });
    ctx.body = { disconnected: true };
  });

  router.get('/account/export', async (ctx) => {
    await downloads.take(ctx.state.userId);
    ctx.body = await exportData(services, ctx.state.userId, originOf(ctx, settings), sessionId(ctx));
    ctx.attachment('my-data.json');
  });

  router.post('/account/delete', async (ctx) => {
    const { userId } = ctx.state;
    const typed = readInput(deletionInput, ctx.request.body);
    const hash = await hashOf(userId);
    if (hash) await confirm(userId, hash, typed.password, 'password');
    else if (email.safeParse(typed.email).data !== (await activeProfile(services, userId)).email)
      throw refusalError(invalid({ email: 'Type the email address of this account.' }));
    await deleteAccount(services, userId);
    sessions.signOut(ctx);
    ctx.body = { deleted: true };
  });

  return router;
}
