import type { AdminUser, Invitation, ResetLink } from '../../../shared/domain/admin/answers';
import { formatPhone } from '../../../shared/values/phones/phone-text';
import { questionAbout } from '../../domain/places/check-place';
import { PublicPlaceHint } from '../../domain/places/public-place-hint';
import { RequestDialog } from '../../forms/request-dialog';
import { changedFields } from '../../forms/use-form';
import { CopyableLink } from '../../ui/copyable-link';
import { TextField } from '../../ui/fields/text-field';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { shownName } from '../../words/names';
import { t } from '../../words/t';
import { adminChange } from './admin-change';
import { InvitationLink } from './invitation-link';

export type UserDialogProps = DialogControl & { user: AdminUser };

export function CorrectInvitationDialog({ user, ...control }: UserDialogProps) {
  const { firstName, lastName, email, location } = user;
  const saved = { firstName, lastName, email, location, phone: formatPhone(user.phone ?? '') };

  async function send(values: typeof saved) {
    const question = values.location === location ? null : await questionAbout(values.location);
    const path = `users/${user.id}/invitation`;
    return question ?? adminChange<AdminUser | Invitation>(path, changedFields(saved, values), 'PATCH');
  }

  const title = t('Invitation corrected');
  return (
    <RequestDialog
      {...control}
      title={t('Correct this invitation')}
      description={t('A new email address gets a new link, and the earlier links stop working.')}
      submitLabel={t('Save')}
      start={saved}
      send={send}
      outcome={(answer) => 'invitationURL' in answer && { title, content: <InvitationLink {...answer} /> }}
      onDone={() => toastSuccess(title)}
    >
      {(form) => (
        <>
          <div className="grid grid-cols-2 items-start gap-3">
            <TextField label={t('First name')} autoComplete="off" {...form.field('firstName')} />
            <TextField
              label={t('Last name')}
              placeholder={t('Optional')}
              autoComplete="off"
              {...form.field('lastName')}
            />
          </div>
          <TextField label={t('Email')} type="email" autoComplete="off" {...form.field('email')} />
          <TextField label={t('Phone')} optional type="tel" autoComplete="off" {...form.field('phone')} />
          <TextField
            label={t('Location')}
            optional
            hint={<PublicPlaceHint place={form.values.location} />}
            autoComplete="off"
            {...form.field('location')}
          />
        </>
      )}
    </RequestDialog>
  );
}

export function RemoveInvitationDialog({ user, ...control }: UserDialogProps) {
  return (
    <RequestDialog
      {...control}
      danger
      title={t('Remove the invitation of {name}?', { name: shownName(user.fullName) })}
      description={t(
        'Their profile is erased, their links stop working, and {email} is free for a new account.',
        { email: user.email },
      )}
      submitLabel={t('Remove Invitation')}
      send={() => adminChange(`users/${user.id}/invitation`, {}, 'DELETE')}
      onDone={() => toastSuccess(t('Invitation removed'))}
    />
  );
}

export function InviteAgainDialog({ user, ...control }: UserDialogProps) {
  return (
    <RequestDialog<object, Invitation>
      {...control}
      title={t('New link for {name}', { name: shownName(user.fullName) })}
      description={t('Their earlier invitation links will stop working.')}
      submitLabel={t('Make New Link')}
      send={() => adminChange(`users/${user.id}/invitation`)}
      outcome={(invitation) => ({ content: <InvitationLink {...invitation} /> })}
    />
  );
}

export function ResetLinkDialog({ user, ...control }: UserDialogProps) {
  const hint = t('Send it to them yourself. It works once, for an hour, and is shown only now.');
  return (
    <RequestDialog<object, ResetLink>
      {...control}
      title={t('Reset link for {name}', { name: shownName(user.fullName) })}
      description={t(
        'Whoever opens it can choose a new password for this account, so make sure of who is asking. Their earlier reset links will stop working.',
      )}
      submitLabel={t('Make Reset Link')}
      send={() => adminChange(`users/${user.id}/reset-link`)}
      outcome={({ resetURL }) => ({
        content: <CopyableLink label={t('Reset link')} url={resetURL} hint={hint} />,
      })}
    />
  );
}
