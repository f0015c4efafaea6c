import { useState } from 'react';
import type { AdminUser, Invitation } from '../../../shared/domain/admin/answers';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { InvitationLink } from './invitation-link';
import { useAdminPost } from './use-admin-post';

export function InviteAgainDialog({ user, ...control }: { user: AdminUser } & DialogControl) {
  const post = useAdminPost();
  const form = useForm({});
  const [invitation, setInvitation] = useState<Invitation>();

  async function send() {
    const answer = await post<Invitation>(`users/${user.id}/invitation`);
    if (!isRefused(answer)) setInvitation(answer);
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      form={form}
      title={`New link for ${user.fullName}`}
      description="Their earlier invitation links will stop working."
      label="Make New Link"
      onSubmit={() => void form.submit(send)}
      outcome={invitation && <InvitationLink {...invitation} />}
    />
  );
}
