import { NewPasswordFields } from '../../domain/accounts/credential-fields';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { fetchAgain } from '../../queries/use-fetched';
import { useMe } from '../../session/session';
import { PasswordField } from '../../ui/fields/password-field';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { toastSuccess } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { AccountRow } from './account-row';

const BLANK = { currentPassword: '', password: '', confirmPassword: '' };

export function PasswordRow({ hasPassword }: { hasPassword: boolean }) {
  const { email, isAdmin } = useMe();
  const title = hasPassword ? t('Change Password') : t('Set a Password');

  function onDone() {
    toastSuccess(hasPassword ? t('Password changed') : t('Password set'));
    fetchAgain();
  }

  return (
    <AccountRow
      title={t('Password')}
      text={hasPassword ? t('Changing it signs out your other devices.') : t('This account has none yet.')}
    >
      <DialogButton label={title} size="md">
        {(control) => (
          <RequestDialog
            {...control}
            {...{ title, onDone }}
            size="sm"
            description={t('Your other devices will be signed out.')}
            submitLabel={t('Save Password')}
            cancelLabel={t('Cancel')}
            start={BLANK}
            send={(typed) => request('PUT', '/api/account/password', typed)}
          >
            {({ field }) => (
              <>
                {/* Tells a password manager whose password this is. */}
                <input hidden readOnly autoComplete="username" value={email} />
                {hasPassword && <PasswordField label={t('Current password')} {...field('currentPassword')} />}
                <NewPasswordFields
                  replacing
                  isAdmin={isAdmin}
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
