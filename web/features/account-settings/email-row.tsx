import { EmailField } from '../../domain/accounts/credential-fields';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { Button } from '../../ui/button';
import { PasswordField } from '../../ui/fields/password-field';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { toast, toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { AccountRow, useRemoval } from './account-row';

const PATH = '/api/account/email';

interface Emails {
  email: string;
  pendingEmail: string | null;
}

function announce({ email, pendingEmail }: Emails) {
  if (pendingEmail)
    toast({
      title: t('Check your email'),
      description: t('A link is on its way to {email}.', { email: pendingEmail }),
    });
  else toastSuccess(t('Email changed'), t('You now log in as {email}.', { email }));
}

function EmailDialog({ hasPassword, ...control }: DialogControl & { hasPassword: boolean }) {
  const { pendingEmail } = useMe();
  const mails = useConfig()?.alerts?.email;
  return (
    <RequestDialog
      {...control}
      size="sm"
      title={t('Change email')}
      description={
        mails
          ? t('We mail a link to the new address. Until you open it, you log in as before.')
          : t(
              'This server sends no mail, so it changes at once. Check the spelling: you will log in with it.',
            )
      }
      submitLabel={mails ? t('Send Link') : t('Save Email')}
      cancelLabel={t('Cancel')}
      start={{ email: pendingEmail, password: '' }}
      send={(typed) => request<Emails>('POST', PATH, typed)}
      onDone={announce}
    >
      {({ field }) => (
        <>
          <EmailField label={t('New email')} autoComplete="email" {...field('email')} />
          {hasPassword && <PasswordField label={t('Password')} {...field('password')} />}
        </>
      )}
    </RequestDialog>
  );
}

export function EmailRow({ hasPassword }: { hasPassword: boolean }) {
  const { email, pendingEmail } = useMe();
  const cancel = useRemoval(PATH, t('You keep {email}', { email }));
  const text = pendingEmail
    ? t('It changes to {email} once you open the link that is mailed there.', { email: pendingEmail })
    : t('The address that you log in with.');
  return (
    <AccountRow title={t('Email')} text={<span className="wrap-anywhere">{text}</span>} error={cancel.error}>
      <div className="flex flex-wrap gap-2">
        <DialogButton label={pendingEmail ? t('Send Again') : t('Change Email')} size="md">
          {(control) => <EmailDialog {...control} hasPassword={hasPassword} />}
        </DialogButton>
        {pendingEmail && (
          <Button variant="ghost" busy={cancel.busy} onClick={cancel.run}>
            {t('Cancel Change')}
          </Button>
        )}
      </div>
    </AccountRow>
  );
}

/** Opened by the link that was mailed to the new address. */
export function ConfirmNewEmail() {
  const { pendingEmail } = useMe();
  const [params, setParams] = useAddress();
  const token = params.get('token');
  return (
    <RequestDialog
      role="alertdialog"
      size="sm"
      open={token !== null}
      onClose={() => setParams({})}
      title={t('Change your email?')}
      description={
        <span className="wrap-anywhere">
          {pendingEmail
            ? t('From now on you will log in as {email}.', { email: pendingEmail })
            : t('From now on you will log in as the address that got this link.')}
        </span>
      }
      submitLabel={t('Change Email')}
      send={() => request<Emails>('POST', `${PATH}/confirm`, { token })}
      onDone={announce}
    />
  );
}
