import { nanoid } from 'nanoid';
import { ADMINS_ONLY, type AdminMutation } from '../../../shared/domain/admin/admin-mutation';
import { refusalError } from '../../platform/http/api-error';
import { signedInRouter, type SignedInContext } from '../../api/access';
import type { Services } from '../../sync/services';
import { ProfileEntity } from '../people/entities';

export type AdminRouter = ReturnType<typeof signedInRouter>;

/** The role is read on every request, so that losing it takes effect at once. */
export function adminRouter({ reader }: Services): AdminRouter {
  return signedInRouter('/api/admin').use(async (ctx, next) => {
    const admin = { id: ctx.state.userId, isAdmin: true, status: 'active' } as const;
    if (!(await reader.em().count(ProfileEntity, admin))) throw refusalError(ADMINS_ONLY);
    await next();
  });
}

export async function administer(
  { reader, writer }: Services,
  { state: { userId } }: SignedInContext,
  mutation: AdminMutation,
  input: object,
) {
  const others = { id: { $ne: userId }, isAdmin: true, status: 'active', invited: false } as const;
  const isOnlyAdmin = !(await reader.em().count(ProfileEntity, others));
  return writer.mutate(userId, mutation(nanoid(), isOnlyAdmin), input);
}

export const iso = (at: number) => new Date(at).toISOString();
