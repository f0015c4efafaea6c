import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../words/t';
import { IconButton } from '../button';
import { TextField, type TextFieldProps } from './text-field';

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'trailing'>) {
  const [shown, setShown] = useState(false);
  return (
    <TextField
      autoComplete="current-password"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
      type={shown ? 'text' : 'password'}
      trailing={
        <IconButton
          icon={shown ? EyeOff : Eye}
          label={shown ? t('Hide password') : t('Show password')}
          onClick={() => setShown(!shown)}
        />
      }
    />
  );
}
