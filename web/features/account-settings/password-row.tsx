import { NewPasswordFields } from '../../domain/accounts/credential-fields';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { fetchAgain } from '../../queries/use-fetched';
import { useMe } from '../../session/session';
import { DialogButton } from '../../ui/dialog-button';
import { PasswordField } from '../../ui/password-field';
import { toastSuccess } from '../../ui/toast';
import { AccountRow } from './account-row';

const BLANK = { currentPassword: '', password: '', confirmPassword: '' };

export function PasswordRow({ hasPassword }: { hasPassword: boolean }) {
  const { email } = useMe();
  const title = hasPassword ? 'Change password' : 'Set a password';

  function onDone() {
    toastSuccess(hasPassword ? 'Password changed' : 'Password set');
    fetchAgain();
  }

  return (
    <AccountRow
      title="Password"
      text={hasPassword ? 'Changing it signs out your other devices.' : 'This account has none yet.'}
    >
      <DialogButton label={title} size="md">
        {(control) => (
          <RequestDialog
            {...control}
            {...{ title, onDone }}
            size="sm"
            description="Your other devices will be signed out."
            submitLabel="Save password"
            cancelLabel="Cancel"
            start={BLANK}
            send={(typed) => request('PUT', '/api/account/password', typed)}
          >
            {({ field }) => (
              <>
                {/* Tells a password manager whose password this is. */}
                <input hidden readOnly autoComplete="username" value={email} />
                {hasPassword && <PasswordField label="Current password" {...field('currentPassword')} />}
                <NewPasswordFields
                  label="New password"
                  password={field('password')}
                  confirmation={field('confirmPassword')}
                />
              </>
            )}
          </RequestDialog>
        )}
      </DialogButton>
    </AccountRow>
  );
}
