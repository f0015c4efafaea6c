import type { FieldProps } from '../../forms/use-form';
import { useConfig } from '../../session/account';
import { PasswordField } from '../../ui/password-field';
import { TextField, type TextFieldProps } from '../../ui/text-field';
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
  label?: string;
  password: FieldProps<string>;
  confirmation: FieldProps<string>;
}

export function NewPasswordFields({ label = t('Password'), password, confirmation }: NewPasswordFieldsProps) {
  const minimum = useConfig()?.minPasswordLength;
  return (
    <>
      <PasswordField
        label={label}
        autoComplete="new-password"
        hint={minimum && !password.error ? `At least ${minimum} characters.` : undefined}
        {...password}
      />
      <PasswordField label={`Confirm ${label.toLowerCase()}`} autoComplete="new-password" {...confirmation} />
    </>
  );
}
