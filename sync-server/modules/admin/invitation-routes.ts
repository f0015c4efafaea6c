import { nanoid } from 'nanoid';
import { addDoer, inviteAgain } from '../../../shared/domain/admin/add-doer';
import type { AdminUser, Invitation, ResetLink } from '../../../shared/domain/admin/answers';
import {
  CORRECTABLE,
  correctInvitation,
  removeInvitation,
} from '../../../shared/domain/admin/change-invitation';
import { allowResetLink } from '../../../shared/domain/admin/reset-link';
import { PERSON_NOT_FOUND } from '../../../shared/domain/people/actor';
import { pick } from '../../../shared/kernel/fields';
import { orThrow } from '../../platform/http/api-error';
import { originOf } from '../../platform/http/origin';
import { bodyOf, found, pathId } from '../../api/inputs';
import type { SignedInContext } from '../../api/access';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import { dropPasswordLinks, issueLink } from '../links/links';
import { unlessEmailTaken } from '../sign-in/email-taken';
import { administer, iso, type AdminRouter } from './administer';
import { readUsers } from './users';

const IF_TAKEN = 'Look for it under All Users.';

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
    orThrow(await unlessEmailTaken(administer(services, ctx, addDoer, { ...bodyOf(ctx), userId }), IF_TAKEN));
    ctx.status = 201;
    ctx.body = await invite(ctx, await readUser(userId));
  });

  router.post('/users/:id/invitation', async (ctx) => {
    const user = await readUser(pathId(ctx, PERSON_NOT_FOUND));

    orThrow(await administer(services, ctx, inviteAgain, { userId: user.id }));
    ctx.body = await invite(ctx, user);
  });

  router.patch('/users/:id/invitation', async (ctx) => {
    const { id: userId, email: wasAt } = await readUser(pathId(ctx, PERSON_NOT_FOUND));
    const body = bodyOf(ctx);
    const input = {
      userId,
      email: body.email,
      details: pick(
        body,
        CORRECTABLE.filter((name) => name in body),
      ),
    };
    orThrow(await unlessEmailTaken(administer(services, ctx, correctInvitation, input), IF_TAKEN));
    const user = await readUser(userId);
    if (user.email === wasAt) ctx.body = user;
    else {
      await dropPasswordLinks(services.database.pool, userId);
      ctx.body = await invite(ctx, user);
    }
  });

  router.delete('/users/:id/invitation', async (ctx) => {
    const userId = pathId(ctx, PERSON_NOT_FOUND);
    orThrow(await administer(services, ctx, removeInvitation, { userId }));
    await dropPasswordLinks(services.database.pool, userId);
    ctx.body = { removed: true };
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
