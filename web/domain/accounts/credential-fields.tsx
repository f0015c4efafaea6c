import { passwordLengthFor } from '../../../shared/domain/people/credentials';
import type { FieldProps } from '../../forms/use-form';
import { useConfig } from '../../session/account';
import { PasswordField } from '../../ui/fields/password-field';
import { TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { t } from '../../words/t';

export function EmailField(props: Omit<TextFieldProps, 'label'> & { label?: string }) {
  return (
    <TextField
      label={t('Email')}
      type="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

interface NewPasswordFieldsProps {
  /** It takes the place of a password that the user has. */
  replacing?: boolean;
  isAdmin?: boolean;
  /** From the server, where the page does not know whose password it is. */
  least?: number;
  password: FieldProps<string>;
  confirmation: FieldProps<string>;
}

export function NewPasswordFields({
  replacing,
  isAdmin = false,
  least,
  password,
  confirmation,
}: NewPasswordFieldsProps) {
  const usual = useConfig()?.minPasswordLength;
  const minimum = least ?? (usual && passwordLengthFor({ isAdmin }, usual));
  return (
    <>
      <PasswordField
        label={replacing ? t('New password') : t('Password')}
        autoComplete="new-password"
        hint={
          minimum && !password.error
            ? t('At least {count, plural, one {# character} other {# characters}}.', { count: minimum })
            : undefined
        }
        {...password}
      />
      <PasswordField
        label={replacing ? t('Confirm new password') : t('Confirm password')}
        autoComplete="new-password"
        {...confirmation}
      />
    </>
  );
}
