import { nanoid } from 'nanoid';
import pg from 'pg';
import { addDoer, inviteAgain } from '../../shared/admin/add-doer';
import type { AdminUser, Invitation, ResetLink } from '../../shared/admin/answers';
import { allowResetLink } from '../../shared/admin/reset-link';
import { PERSON_NOT_FOUND } from '../../shared/people/actor';
import { issueLink } from '../auth/links';
import { ApiError, orThrow } from '../http/api-error';
import { originOf } from '../http/origin';
import type { SignedInContext } from '../http/signed-in';
import { offerMail } from '../mail/account-mail';
import { bodyOf, found, pathId } from '../rest/request';
import type { Services } from '../services';
import { administer, iso, type AdminRouter } from './admin-router';
import { readUsers } from './users';

export function addInvitationRoutes(router: AdminRouter, services: Services): void {
  const readUser = async (id: string) => found((await readUsers(services, [id]))[0], PERSON_NOT_FOUND).user;

  async function invite(ctx: SignedInContext, user: AdminUser): Promise<AdminUser & Invitation> {
    const { path, expiresAt } = await issueLink(services, 'invitation', user.id);
    return {
      ...user,
      invitationURL: originOf(ctx, services.settings) + path,
      invitationExpiresAt: iso(expiresAt),
      invitationMail: await offerMail(services, 'invitation', user.email, user.id),
    };
  }

  router.post('/doers', async (ctx) => {
    const userId = nanoid();
    try {
      orThrow(await administer(services, ctx, addDoer, { ...bodyOf(ctx), userId }));
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && error.constraint === 'profile_email_unique')) throw error;
      const message = 'An account with this email already exists. Look for it under All Users.';
      throw new ApiError(409, 'conflict', message, { fields: { email: message } });
    }
    ctx.status = 201;
    ctx.body = await invite(ctx, await readUser(userId));
  });

  router.post('/users/:id/invitation', async (ctx) => {
    const user = await readUser(pathId(ctx, PERSON_NOT_FOUND));
    if (!user.invited)
      throw new ApiError(409, 'conflict', 'This user has already joined, and needs no invitation.');
    orThrow(await administer(services, ctx, inviteAgain, { userId: user.id }));
    ctx.body = await invite(ctx, user);
  });

  router.post('/users/:id/reset-link', async (ctx) => {
    const { id: userId } = await readUser(pathId(ctx, PERSON_NOT_FOUND));
    orThrow(await administer(services, ctx, allowResetLink, { userId }));
    const { path, expiresAt } = await issueLink(services, 'reset-password', userId);
    ctx.body = {
      resetURL: originOf(ctx, services.settings) + path,
      resetExpiresAt: iso(expiresAt),
    } satisfies ResetLink;
  });
}
