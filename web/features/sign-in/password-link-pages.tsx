import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import type { PasswordLink } from '../../../shared/domain/people/credentials';
import { EmailField, NewPasswordFields } from '../../domain/accounts/credential-fields';
import { SignUpTerms } from '../../domain/terms/sign-up-terms';
import { FormError, FormFrame } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { useAccount, useBrandName } from '../../session/account';
import { useOptionalSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { UnopenedLink, useLink } from './opened-link';
import { submitCredentials } from './submit-credentials';

const holder = z.object({ firstName: z.string(), email: z.string(), minPasswordLength: z.number() });

interface PasswordLinkPageProps {
  purpose: PasswordLink;
  title: string;
  greeting: (firstName: string) => string;
  subtitle: string;
  action: string;
  renewAt?: string;
}

/** Where the holder of a link chooses a password, and is signed in. */
function PasswordLinkPage({ purpose, title, greeting, subtitle, action, renewAt }: PasswordLinkPageProps) {
  const account = useAccount();
  const me = useOptionalSession()?.me;
  const link = useLink(purpose, holder);
  const form = useForm({ password: '', confirmPassword: '' });
  const navigate = useNavigate();
  if (!link.answer) return <UnopenedLink title={title} link={link} renewAt={renewAt} />;
  const { firstName, email, minPasswordLength } = link.answer;

  async function choose() {
    const chosen = await form.submit((typed) =>
      submitCredentials(account, purpose, { ...typed, token: link.token }),
    );
    if (chosen) await navigate('/', { replace: true });
  }

  return (
    <Page width="narrow" title={greeting(firstName)} subtitle={subtitle}>
      {me && me.email !== email && (
        <Notice tone="warning" title={t('You are logged in as {email}', { email: me.email })}>
          {t('This link is for someone else. Using it switches this device to their account.')}
        </Notice>
      )}
      <Card className="sm:p-7">
        <FormFrame className="grid grid-cols-1 gap-4" onSubmit={choose}>
          <EmailField readOnly value={email} onChange={() => undefined} />
          <NewPasswordFields
            least={minPasswordLength}
            password={form.field('password')}
            confirmation={form.field('confirmPassword')}
          />
          {purpose === 'invitation' && <SignUpTerms />}
          <FormError form={form} />
          <Button type="submit" size="lg" block busy={form.busy} className="mt-1">
            {action}
          </Button>
        </FormFrame>
      </Card>
    </Page>
  );
}

export function InvitationPage() {
  return (
    <PasswordLinkPage
      purpose="invitation"
      title={t('Your invitation')}
      greeting={(firstName) => t('Welcome, {name}', { name: firstName })}
      subtitle={t('You have been invited to {brand}. Choose a password to open your account.', {
        brand: useBrandName(),
      })}
      action={t('Accept Invitation')}
    />
  );
}

export function ResetPasswordPage() {
  return (
    <PasswordLinkPage
      purpose="reset-password"
      title={t('Reset your password')}
      greeting={() => t('Choose a new password')}
      subtitle={t('You will be logged in here, and logged out on your other devices.')}
      action={t('Save New Password')}
      renewAt="/forgot-password"
    />
  );
}
