import { EmailField, NewPasswordFields } from '../../domain/accounts/credential-fields';
import { NameFields } from '../../domain/people/name-fields';
import { SignUpTerms } from '../../domain/terms/sign-up-terms';
import { FormError, FormFrame } from '../../forms/form-frame';
import type { Form } from '../../forms/use-form';
import { useAccount } from '../../session/account';
import { Button } from '../../ui/button';
import { PasswordField } from '../../ui/fields/password-field';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';
import { submitCredentials, type Mode } from './submit-credentials';

export const NO_CREDENTIALS = { firstName: '', lastName: '', email: '', password: '', confirmPassword: '' };

interface CredentialsFormProps {
  mode: Mode;
  isAdmin?: boolean;
  form: Form<typeof NO_CREDENTIALS>;
  /** For a page that makes the account by a call of its own. */
  action?: { label: string; run: () => Promise<unknown> };
}

export function CredentialsForm({ mode, form, action, isAdmin }: CredentialsFormProps) {
  const account = useAccount();
  const signingUp = mode === 'signup';
  const { label, run } = action ?? {
    label: signingUp ? t('Create Account') : t('Log In'),
    run: () => form.submit((typed) => submitCredentials(account, mode, typed)),
  };
  return (
    <FormFrame className="grid grid-cols-1 gap-4" onSubmit={run}>
      {signingUp && <NameFields first={form.field('firstName')} last={form.field('lastName')} />}
      <EmailField {...form.field('email')} />
      {signingUp ? (
        <NewPasswordFields
          isAdmin={isAdmin}
          password={form.field('password')}
          confirmation={form.field('confirmPassword')}
        />
      ) : (
        <PasswordField label={t('Password')} {...form.field('password')} />
      )}
      {signingUp && <SignUpTerms />}
      <FormError form={form} />
      <Button type="submit" size="lg" block busy={form.busy} className="mt-1">
        {label}
      </Button>
      {!signingUp && (
        <TextLink
          standalone
          to="/forgot-password"
          state={{ email: form.values.email }}
          className="-my-2 justify-self-center"
        >
          {t('Forgot password?')}
        </TextLink>
      )}
    </FormFrame>
  );
}
