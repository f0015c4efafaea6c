import { useState } from 'react';
import { refusalOf } from '../../queries/refusal-of';
import { useMe } from '../../session/session';
import { useRest } from '../../queries/rest';
import { NewPasswordFields } from '../../domain/accounts/new-password-fields';
import { useForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { toast } from '../../ui/toast';
import { AccountRow } from './account-row';

const BLANK = { currentPassword: '', password: '', confirmPassword: '' };

export function PasswordRow({ hasPassword, onChanged }: { hasPassword: boolean; onChanged: () => void }) {
  const { email } = useMe();
  const rest = useRest();
  const form = useForm(BLANK);
  const [open, setOpen] = useState(false);
  const title = hasPassword ? 'Change password' : 'Set a password';

  function close() {
    setOpen(false);
    form.reset(BLANK);
  }

  async function save() {
    const saved = await form.submit((typed) =>
      rest<object>('PUT', '/api/account/password', typed).catch(refusalOf),
    );
    if (!saved) return;
    close();
    toast({ tone: 'success', title: hasPassword ? 'Password changed' : 'Password set' });
    onChanged();
  }

  return (
    <AccountRow
      title="Password"
      text={hasPassword ? 'Changing it signs out your other devices.' : 'This account has none yet.'}
    >
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {title}
      </Button>
      <Dialog
        open={open}
        onClose={close}
        size="sm"
        title={title}
        description="Your other devices will be signed out."
        onSubmit={() => void save()}
        footer={
          <>
            <Button variant="secondary" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" busy={form.busy}>
              Save password
            </Button>
          </>
        }
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        {hasPassword && <PasswordField label="Current password" {...form.field('currentPassword')} />}
        <NewPasswordFields
          label="New password"
          password={form.field('password')}
          confirmation={form.field('confirmPassword')}
        />
        {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
      </Dialog>
    </AccountRow>
  );
}
