import { useState } from 'react';
import { TextArea, TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { shownText } from './outline-words';

// A built-in text is shown in the reader's language, and stays as it is stored until they change it. What they type is
// shown as typed, even when it happens to be such a text.

/** `limit` gets a counter only once it is passed. */
export function StoredTextField({ value, onChange, limit, ...field }: TextFieldProps & { limit: number }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      autoComplete="off"
      maxLength={value.length > limit ? limit : undefined}
      value={typed === value ? value : shownText(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(text);
      }}
    />
  );
}

interface ChoicesFieldProps {
  value: string[];
  onChange: (choices: string[]) => void;
  error: string | undefined;
}

export function ChoicesField({ value, onChange, error }: ChoicesFieldProps) {
  const [opened] = useState(value);
  const [typed, setTyped] = useState<string>();
  const choicesIn = (text: string) =>
    text.split('\n').map((line) => opened.find((stored) => shownText(stored) === line) ?? line);
  const current = typed !== undefined && choicesIn(typed).join('\n') === value.join('\n');
  return (
    <TextArea
      label={t('field::Choices')}
      hint={t('One on each line.')}
      value={current ? typed : value.map(shownText).join('\n')}
      error={error}
      onChange={(text) => {
        setTyped(text);
        onChange(choicesIn(text));
      }}
    />
  );
}
