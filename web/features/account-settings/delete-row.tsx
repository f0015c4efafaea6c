import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useForm } from '../../forms/use-form';
import { refusalOf } from '../../queries/refusal-of';
import { useRest } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { signOut } from '../../sync/account';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/form-dialog';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { AccountRow } from './account-row';
import { FeesOwed } from './fees-owed';

const BLANK = { password: '', email: '' };

const WIPE_FAILED = 'This device could not remove its copy. Clear the data of this site in your browser.';

export function DeleteRow({ hasPassword }: { hasPassword: boolean }) {
  const { device } = useAccount();
  const { email } = useMe();
  const rest = useRest();
  const navigate = useNavigate();
  const form = useForm(BLANK);
  const [open, setOpen] = useState(false);

  function close() {
    setOpen(false);
    form.reset(BLANK);
  }

  async function remove() {
    if (!(await form.submit((typed) => rest<object>('POST', '/api/account/delete', typed).catch(refusalOf))))
      return;
    const description = await signOut(device).then(
      () => undefined,
      () => WIPE_FAILED,
    );
    await navigate('/', { replace: true });
    toast({ title: 'Your account has been deleted', description, farewell: true });
  }

  return (
    <AccountRow title="Leave for good" text="Erases your profile and files. This cannot be undone.">
      <Button variant="secondary" icon={Trash2} onClick={() => setOpen(true)}>
        Delete my account
      </Button>
      <ConfirmDialog
        danger
        open={open}
        onClose={close}
        onSubmit={() => void remove()}
        busy={form.busy}
        title="Delete your account?"
        description="This cannot be undone."
        submitLabel="Delete my account"
      >
        <FeesOwed />
        <ul className="grid list-disc gap-1.5 ps-5 text-sm">
          <li>Your profile, addresses and files are erased, and so is unsent work on your devices.</li>
          <li>Open tasks are cancelled and pending bids withdrawn.</li>
          <li>
            A job that is marked as done or paid completes if you posted it, and waits for its creator to
            confirm if you did the work. Other jobs under way are called off, unless they are in dispute.
          </li>
          <li>
            The people you dealt with keep your tasks, bids, messages and reviews as you wrote them, and your
            completion reports, under the name “Deleted user”.
          </li>
        </ul>
        {hasPassword ? (
          <PasswordField label="Password" {...form.field('password')} />
        ) : (
          <TextField
            label="Email"
            hint={`Type ${email} to confirm.`}
            type="email"
            autoComplete="off"
            autoCapitalize="none"
            {...form.field('email')}
          />
        )}
        {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
      </ConfirmDialog>
    </AccountRow>
  );
}
