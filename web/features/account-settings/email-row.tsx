import { useSearchParams } from 'react-router-dom';
import { EmailField } from '../../domain/accounts/credential-fields';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { DialogButton } from '../../ui/dialog-button';
import { PasswordField } from '../../ui/password-field';
import { toast, toastSuccess } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { AccountRow, useRemoval } from './account-row';

const PATH = '/api/account/email';

interface Emails {
  email: string;
  pendingEmail: string | null;
}

function announce({ email, pendingEmail }: Emails) {
  if (pendingEmail)
    toast({ title: 'Check your email', description: `A link is on its way to ${pendingEmail}.` });
  else toastSuccess('Email changed', `You now log in as ${email}.`);
}

function EmailDialog({ hasPassword, ...control }: DialogControl & { hasPassword: boolean }) {
  const { pendingEmail } = useMe();
  const mails = useConfig()?.alerts?.email;
  return (
    <RequestDialog
      {...control}
      size="sm"
      title="Change email"
      description={
        mails
          ? 'We mail a link to the new address. Until you open it, you log in as before.'
          : 'This server sends no mail, so it changes at once. Check the spelling: you will log in with it.'
      }
      submitLabel={mails ? 'Send link' : 'Save email'}
      cancelLabel="Cancel"
      start={{ email: pendingEmail, password: '' }}
      send={(typed) => request<Emails>('POST', PATH, typed)}
      onDone={announce}
    >
      {({ field }) => (
        <>
          <EmailField label="New email" autoComplete="email" {...field('email')} />
          {hasPassword && <PasswordField label="Password" {...field('password')} />}
        </>
      )}
    </RequestDialog>
  );
}

export function EmailRow({ hasPassword }: { hasPassword: boolean }) {
  const { email, pendingEmail } = useMe();
  const cancel = useRemoval(PATH, `You keep ${email}`);
  const text = pendingEmail
    ? `It changes to ${pendingEmail} once you open the link that is mailed there.`
    : 'The address that you log in with.';
  return (
    <AccountRow title="Email" text={<span className="wrap-anywhere">{text}</span>} error={cancel.error}>
      <div className="flex flex-wrap gap-2">
        <DialogButton label={pendingEmail ? 'Send again' : 'Change email'} size="md">
          {(control) => <EmailDialog {...control} hasPassword={hasPassword} />}
        </DialogButton>
        {pendingEmail && (
          <Button variant="ghost" busy={cancel.busy} onClick={cancel.run}>
            Cancel change
          </Button>
        )}
      </div>
    </AccountRow>
  );
}

/** Opened by the link that was mailed to the new address. */
export function ConfirmNewEmail() {
  const address = useMe().pendingEmail || 'the address that got this link';
  const [params, setParams] = useSearchParams();
  const token = params.get('token');
  return (
    <RequestDialog
      role="alertdialog"
      size="sm"
      open={token !== null}
      onClose={() => setParams({}, { replace: true })}
      title="Change your email?"
      description={<span className="wrap-anywhere">From now on you will log in as {address}.</span>}
      submitLabel="Change email"
      send={() => request<Emails>('POST', `${PATH}/confirm`, { token })}
      onDone={announce}
    />
  );
}
