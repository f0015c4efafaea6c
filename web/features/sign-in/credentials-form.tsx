import { useAccount } from '../../session/account';
import { NewPasswordFields } from '../../domain/accounts/new-password-fields';
import { NameFields } from '../../domain/people/name-fields';
import type { Form } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { TextField } from '../../ui/text-field';
import { TextLink } from '../../ui/text-link';
import { submitCredentials, type Mode } from './submit-credentials';

export const NO_CREDENTIALS = { firstName: '', lastName: '', email: '', password: '', confirmPassword: '' };

interface CredentialsFormProps {
  mode: Mode;
  form: Form<typeof NO_CREDENTIALS>;
  /** For a page that makes the account by a call of its own. */
  action?: { label: string; run: () => Promise<unknown> };
}

export function CredentialsForm({ mode, form, action }: CredentialsFormProps) {
  const account = useAccount();
  const signingUp = mode === 'signup';
  const { label, run } = action ?? {
    label: signingUp ? 'Create account' : 'Log In',
    run: () => form.submit((typed) => submitCredentials(account, mode, typed)),
  };
  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        void run();
      }}
    >
      {signingUp && <NameFields first={form.field('firstName')} last={form.field('lastName')} />}
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('email')}
      />
      {signingUp ? (
        <NewPasswordFields password={form.field('password')} confirmation={form.field('confirmPassword')} />
      ) : (
        <PasswordField label="Password" {...form.field('password')} />
      )}
      {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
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
          Forgot password?
        </TextLink>
      )}
    </form>
  );
}
