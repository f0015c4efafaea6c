import { useState } from 'react';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { refusalOf } from '../../queries/refusal-of';
import { useMe } from '../../session/session';
import { useRest } from '../../queries/rest';
import { useConfig } from '../../session/account';
import { useForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { useRemoval } from './use-removal';
import { AccountRow } from './account-row';

const PATH = '/api/account/email';
const BLANK = { email: '', password: '' };

export function EmailRow({ hasPassword }: { hasPassword: boolean }) {
  const { email, pendingEmail } = useMe();
  const mails = useConfig()?.alerts?.email;
  const rest = useRest();
  const form = useForm(BLANK);
  const cancel = useRemoval(PATH, `You keep ${email}`);
  const [open, setOpen] = useState(false);

  function show() {
    form.reset({ ...BLANK, email: pendingEmail });
    setOpen(true);
  }

  function close() {
    setOpen(false);
    form.reset(BLANK);
  }

  async function ask(typed: typeof BLANK) {
    const user = await rest<{ email: string; pendingEmail: string | null }>('POST', PATH, typed).catch(
      refusalOf,
    );
    if (isRefused(user)) return user;
    close();
    toast(
      user.pendingEmail
        ? { title: 'Check your email', description: `A link is on its way to ${user.pendingEmail}.` }
        : { tone: 'success', title: 'Email changed', description: `You now log in as ${user.email}.` },
    );
    return user;
  }

  return (
    <AccountRow
      title="Email"
      text={
        <span className="wrap-anywhere">
          {pendingEmail
            ? `It changes to ${pendingEmail} once you open the link that is mailed there.`
            : 'The address that you log in with.'}
        </span>
      }
      error={cancel.error}
    >
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" onClick={show}>
          {pendingEmail ? 'Send again' : 'Change email'}
        </Button>
        {pendingEmail && (
          <Button variant="ghost" busy={cancel.busy} onClick={cancel.run}>
            Cancel change
          </Button>
        )}
      </div>
      <Dialog
        open={open}
        onClose={close}
        size="sm"
        title="Change email"
        description={
          mails
            ? 'We mail a link to the new address. Until you open it, you log in as before.'
            : 'This server sends no mail, so it changes at once. Check the spelling: you will log in with it.'
        }
        onSubmit={() => void form.submit(ask)}
        footer={
          <>
            <Button variant="secondary" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" busy={form.busy}>
              {mails ? 'Send link' : 'Save email'}
            </Button>
          </>
        }
      >
        <TextField
          label="New email"
          type="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('email')}
        />
        {hasPassword && <PasswordField label="Password" {...form.field('password')} />}
        {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
      </Dialog>
    </AccountRow>
  );
}
