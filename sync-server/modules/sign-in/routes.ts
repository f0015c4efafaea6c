import { Router } from '@koa/router';
import { signInInput, signUpInput } from '../../../shared/domain/people/credentials';
import { ApiError, readInput } from '../../platform/http/api-error';
import { signInFirst } from '../../api/access';
import { createThrottle } from '../../platform/http/throttle';
import { sessionUserId } from '../../platform/sessions/sessions';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import { admit, createAccount, describeSelf, ownerOf, passwordsAt } from './accounts';
import { addMailedLinkRoutes } from './mailed-links';

export function authRoutes(services: Services) {
  const { settings, database, sessions } = services;
  const router = new Router({ prefix: '/api' });
  const signUp = signUpInput(settings.MIN_PASSWORD_LENGTH);
  const signUps = createThrottle(database.pool, { name: 'sign-up', attempts: 1000, minutes: 60 });
  const guesses = createThrottle(database.pool, { name: 'guess', attempts: 10, minutes: 15 });
  const guessesFrom = createThrottle(database.pool, { name: 'guess-from', attempts: 300, minutes: 15 });
  const guessesAt = createThrottle(database.pool, { name: 'guess-at', attempts: 100, minutes: 60 });

  router.get('/login', (ctx) => {
    ctx.redirect(`/login${ctx.search}`);
  });
  router.get('/logout', (ctx) => {
    ctx.redirect('/logout');
  });

  router.post('/auth/signup', async (ctx) => {
    const account = readInput(signUp, ctx.request.body);
    await signUps.take(ctx.ip);
    const userId = await createAccount(services, account);
    await offerMail(services, 'confirm-email', account.email, userId);
    ctx.body = await admit(services, ctx, userId);
    ctx.status = 201;
  });

  router.post('/auth/login', async (ctx) => {
    const { password, ...login } = readInput(signInInput, ctx.request.body);
    const stored = await passwordsAt(services, login);
    // Guesses count against one password, so that choosing a new one ends a lockout on every device.
    const target = [login.email, ...stored.map(({ hash }) => hash).sort()].join(' ');
    // The narrowest comes first, so that one guesser cannot use up the account's allowance and lock it.
    const limits = [
      [guesses, `${target} ${ctx.ip}`],
      [guessesFrom, ctx.ip],
      [guessesAt, target],
    ] as const;
    for (const [throttle, key] of limits) await throttle.take(key);
    const userId = await ownerOf(password, stored);
    if (!userId) throw new ApiError(401, 'wrong-credentials', 'The email or password is not right.');
    for (const [throttle, key] of limits) await throttle.giveBack(key);
    ctx.body = await admit(services, ctx, userId);
  });

  router.post('/auth/logout', (ctx) => {
    sessions.signOut(ctx);
    ctx.body = { signedOut: true };
  });

  router.get('/auth/user', async (ctx) => {
    const userId = sessionUserId(ctx);
    if (!userId) throw signInFirst();
    ctx.body = await describeSelf(services, userId);
  });

  addMailedLinkRoutes(router, services);
  return router;
}
