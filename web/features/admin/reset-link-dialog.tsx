import { useState } from 'react';
import type { AdminUser, ResetLink } from '../../../shared/domain/admin/answers';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { CopyableLink } from './copyable-link';
import { useAdminPost } from './use-admin-post';

export function ResetLinkDialog({ user, ...control }: { user: AdminUser } & DialogControl) {
  const post = useAdminPost();
  const form = useForm({});
  const [link, setLink] = useState<ResetLink>();

  async function send() {
    const answer = await post<ResetLink>(`users/${user.id}/reset-link`);
    if (!isRefused(answer)) setLink(answer);
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      form={form}
      title={`Reset link for ${user.fullName}`}
      description="Whoever opens it can choose a new password for this account, so make sure of who is asking. Their earlier reset links will stop working."
      label="Make Reset Link"
      onSubmit={() => void form.submit(send)}
      outcome={
        link && (
          <CopyableLink
            label="Reset link"
            url={link.resetURL}
            hint="Send it to them yourself. It works once, for an hour, and is shown only now."
          />
        )
      }
    />
  );
}
