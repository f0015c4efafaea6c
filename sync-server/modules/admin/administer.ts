import { nanoid } from 'nanoid';
import { ADMINS_ONLY, type AdminMutation } from '../../../shared/domain/admin/admin-mutation';
import { memberIdIn, routesFor, type Call } from '../../api/route';
import { refusalError } from '../../platform/http/api-error';
import { ProfileEntity } from '../people/entities';

/** The role is read on every request, so that losing it takes effect at once. */
export const adminRoute = routesFor({
  who: 'an admin',
  cookie: 'required',
  async admit(ctx, { reader }) {
    const id = memberIdIn(ctx);
    if (await reader.em().count(ProfileEntity, { id, isAdmin: true, status: 'active' })) return id;
    throw refusalError(ADMINS_ONLY);
  },
});

export async function administer(
  { services: { reader, writer }, userId }: Call,
  mutation: AdminMutation,
  input: object,
) {
  const others = { id: { $ne: userId }, isAdmin: true, status: 'active', invited: false } as const;
  const isOnlyAdmin = !(await reader.em().count(ProfileEntity, others));
  return writer.mutate(userId, mutation(nanoid(), isOnlyAdmin), input);
}
