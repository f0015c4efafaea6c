import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import type { PasswordLink } from '../../../shared/domain/people/credentials';
import { useOptionalSession } from '../../session/session';
import { useAccount } from '../../session/account';
import { NewPasswordFields } from '../../domain/accounts/new-password-fields';
import { useForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { submitCredentials } from './submit-credentials';
import { UnopenedLink } from './unopened-link';
import { useLink } from './use-link';

const holder = z.object({ firstName: z.string(), email: z.string() });

interface PasswordLinkPageProps {
  purpose: PasswordLink;
  title: string;
  greeting: (firstName: string) => string;
  subtitle: string;
  action: string;
  renewAt?: string;
}

/** Where the holder of a link chooses a password, and is signed in. */
export function PasswordLinkPage({
  purpose,
  title,
  greeting,
  subtitle,
  action,
  renewAt,
}: PasswordLinkPageProps) {
  const account = useAccount();
  const me = useOptionalSession()?.me;
  const link = useLink(purpose, holder);
  const form = useForm({ password: '', confirmPassword: '' });
  const navigate = useNavigate();
  if (!link.answer) return <UnopenedLink title={title} link={link} renewAt={renewAt} />;
  const { firstName, email } = link.answer;

  async function choose() {
    const chosen = await form.submit((typed) =>
      submitCredentials(account, purpose, { ...typed, token: link.token }),
    );
    if (chosen) await navigate('/browse', { replace: true });
  }

  return (
    <Page width="narrow" title={greeting(firstName)} subtitle={subtitle}>
      {me && me.email !== email && (
        <Notice tone="warning" title={`You are logged in as ${me.email}`}>
          This link is for someone else. Using it switches this device to their account.
        </Notice>
      )}
      <Card className="sm:p-7">
        <form
          noValidate
          className="grid grid-cols-1 gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            void choose();
          }}
        >
          <TextField
            label="Email"
            type="email"
            autoComplete="username"
            readOnly
            value={email}
            onChange={() => undefined}
          />
          <NewPasswordFields password={form.field('password')} confirmation={form.field('confirmPassword')} />
          {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
          <Button type="submit" size="lg" block busy={form.busy} className="mt-1">
            {action}
          </Button>
        </form>
      </Card>
    </Page>
  );
}
