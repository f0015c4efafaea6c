import { Chip } from './chip';
import type { ControlProps } from './field';
import { FieldGroup } from './field-group';
import { toOptions, type Options } from './option';

interface ChoiceChipsProps<T extends string> extends ControlProps<T | '' | null, NoInfer<T>> {
  options: Options<T>;
}

export function ChoiceChips<T extends string>({
  value,
  onChange,
  options,
  name,
  ...group
}: ChoiceChipsProps<T>) {
  return (
    <FieldGroup role="radiogroup" {...group}>
      {({ id }) => (
        <div className="flex flex-wrap gap-2">
          {toOptions(options).map((choice) => (
            <Chip
              key={choice.value}
              type="radio"
              name={name ?? id}
              {...choice}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
          ))}
        </div>
      )}
    </FieldGroup>
  );
}
