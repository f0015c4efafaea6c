import { useState } from 'react';
import type { AdminUser, Invitation } from '../../../shared/domain/admin/answers';
import { formatPhone } from '../../../shared/values/phones/phone';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { PublicPlaceHint } from '../../domain/places/public-place-hint';
import { questionAbout } from '../../domain/places/check-place';
import { changedFields, useForm } from '../../forms/use-form';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { InvitationLink } from './invitation-link';
import { useAdminPost } from './use-admin-post';

interface InvitationDialogProps extends DialogControl {
  user: AdminUser;
  onAnswered: () => void;
}

export function CorrectInvitationDialog({ user, onAnswered, ...control }: InvitationDialogProps) {
  const post = useAdminPost();
  const { firstName, lastName, email, location } = user;
  const saved = { firstName, lastName, email, location, phone: formatPhone(user.phone ?? '') };
  const form = useForm(saved);
  const [invitation, setInvitation] = useState<Invitation>();

  async function send(values: typeof saved) {
    const question = values.location === location ? null : await questionAbout(values.location);
    if (question) return question;
    const answer = await post<AdminUser | (AdminUser & Invitation)>(
      `users/${user.id}/invitation`,
      changedFields(saved, values),
      'PATCH',
    );
    if (isRefused(answer)) return answer;
    onAnswered();
    if ('invitationURL' in answer) setInvitation(answer);
    else {
      toast({ tone: 'success', title: 'Invitation corrected' });
      control.onClose();
    }
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      form={form}
      title={invitation ? 'Invitation corrected' : 'Correct this invitation'}
      description="A new email address gets a new link, and the earlier links stop working."
      label="Save"
      onSubmit={() => void form.submit(send)}
      outcome={invitation && <InvitationLink {...invitation} />}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <TextField label="First name" autoComplete="off" {...form.field('firstName')} />
        <TextField label="Last name" placeholder="Optional" autoComplete="off" {...form.field('lastName')} />
      </div>
      <TextField label="Email" type="email" autoComplete="off" {...form.field('email')} />
      <TextField label="Phone" optional type="tel" autoComplete="off" {...form.field('phone')} />
      <TextField
        label="Location"
        optional
        hint={<PublicPlaceHint place={form.values.location} />}
        autoComplete="off"
        {...form.field('location')}
      />
    </ActionDialog>
  );
}

export function RemoveInvitationDialog({ user, onAnswered, ...control }: InvitationDialogProps) {
  const post = useAdminPost();
  const form = useForm({});

  async function send() {
    const answer = await post(`users/${user.id}/invitation`, {}, 'DELETE');
    onAnswered();
    if (isRefused(answer)) return answer;
    toast({ tone: 'success', title: 'Invitation removed' });
    control.onClose();
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      danger
      form={form}
      title={`Remove the invitation of ${user.fullName}?`}
      description={`Their profile is erased, their links stop working, and ${user.email} is free for a new account.`}
      label="Remove Invitation"
      onSubmit={() => void form.submit(send)}
    />
  );
}
