import { TextField } from '../../ui/text-field';
import type { FieldProps } from '../../forms/use-form';

export function NameFields({ first, last }: { first: FieldProps<string>; last: FieldProps<string> }) {
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <TextField label="First name" autoComplete="given-name" {...first} />
      <TextField label="Last name" placeholder="Optional" autoComplete="family-name" {...last} />
    </div>
  );
}
