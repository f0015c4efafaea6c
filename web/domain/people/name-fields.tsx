import type { FieldProps } from '../../forms/use-form';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

export function NameFields({ first, last }: { first: FieldProps<string>; last: FieldProps<string> }) {
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <TextField label={t('First name')} autoComplete="given-name" {...first} />
      <TextField label={t('Last name')} placeholder={t('Optional')} autoComplete="family-name" {...last} />
    </div>
  );
}
