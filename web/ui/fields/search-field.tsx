import { Search, X } from 'lucide-react';
import { useRef } from 'react';
import { t } from '../../words/t';
import { IconButton } from '../button';
import { TextField, type TextFieldProps } from './text-field';

export function SearchField(props: Omit<TextFieldProps, 'type' | 'trailing' | 'ref'>) {
  const input = useRef<HTMLInputElement>(null);

  function clear() {
    props.onChange('');
    input.current?.focus();
  }

  return (
    <TextField
      eager
      hideLabel
      icon={Search}
      placeholder={props.label}
      autoComplete="off"
      enterKeyHint="search"
      {...props}
      ref={input}
      type="search"
      trailing={props.value && <IconButton icon={X} label={t('Clear search')} onClick={clear} />}
    />
  );
}
