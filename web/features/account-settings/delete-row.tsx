import { Trash2 } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { msg } from '../../../shared/values/words/message';
import { EmailField } from '../../domain/accounts/credential-fields';
import { DeletionNote } from '../../domain/card-payments/held-notes';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { signOut } from '../../sync/signing';
import { PasswordField } from '../../ui/fields/password-field';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { toast } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { AccountRow } from './account-row';
import { FeesOwed } from './fees-owed';

const BLANK = { password: '', email: '' };

const WIPE_FAILED = msg(
  'This device could not remove its copy. Clear the data of this site in your browser.',
);

export function DeleteRow({ hasPassword }: { hasPassword: boolean }) {
  const { device } = useAccount();
  const { email } = useMe();
  const navigate = useNavigate();

  async function leave() {
    const description = await signOut(device).then(
      () => undefined,
      () => t(WIPE_FAILED),
    );
    await navigate('/', { replace: true });
    toast({ title: t('Your account has been deleted'), description, farewell: true });
  }

  return (
    <AccountRow title={t('Leave for good')} text={t('Erases your profile and files. This cannot be undone.')}>
      <DialogButton label={t('Delete My Account')} size="md" icon={Trash2}>
        {(control) => (
          <RequestDialog
            {...control}
            danger
            role="alertdialog"
            size="sm"
            title={t('Delete your account?')}
            description={t('This cannot be undone.')}
            submitLabel={t('Delete My Account')}
            start={BLANK}
            send={(typed) => request('POST', '/api/account/delete', typed)}
            onDone={() => void leave()}
          >
            {(form) => (
              <>
                <DeletionNote />
                <FeesOwed />
                <ul className="grid list-disc gap-1.5 ps-5 text-sm">
                  <li>
                    {t(
                      'Your profile, addresses and files are erased, and so is unsent work on your devices.',
                    )}
                  </li>
                  <li>{t('Open tasks are canceled and pending bids withdrawn.')}</li>
                  <li>
                    {t(
                      'A job that is marked as done or paid completes if you posted it, and waits for its creator to confirm if you did the work. Other jobs under way are called off, unless they are in dispute.',
                    )}
                  </li>
                  <li>
                    {t(
                      'The people you dealt with keep your tasks, bids, messages and reviews as you wrote them, and your completion reports, under the name “Deleted user”.',
                    )}
                  </li>
                </ul>
                {hasPassword ? (
                  <PasswordField label={t('Password')} {...form.field('password')} />
                ) : (
                  <EmailField
                    hint={t('Type {email} to confirm.', { email })}
                    autoComplete="off"
                    {...form.field('email')}
                  />
                )}
              </>
            )}
          </RequestDialog>
        )}
      </DialogButton>
    </AccountRow>
  );
}
