import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { t } from '../../words/t';
import { boxClasses, inputClasses } from '../look/control-classes';
import { Field, type ControlProps } from './field';
import { toOptions, type Options } from './option';

interface SelectFieldProps<T extends string> extends ControlProps<T | '' | null, NoInfer<T>> {
  options: Options<T>;
  /** Shown until something is chosen. For a choice such as "Any", add an option instead. */
  placeholder?: string;
}

export function SelectField<T extends string>({
  value,
  onChange,
  options,
  placeholder = t('Choose…'),
  name,
  disabled,
  ...field
}: SelectFieldProps<T>) {
  const choices = toOptions(options);
  const chosen = choices.find((choice) => choice.value === value);

  function choose(picked: string) {
    const choice = choices.find((candidate) => candidate.value === picked);
    if (choice) onChange(choice.value);
  }

  return (
    <Field {...field}>
      {(wiring) => (
        <div className={clsx(boxClasses, 'flex items-center')}>
          <select
            data-control
            name={name}
            disabled={disabled}
            value={chosen?.value ?? ''}
            onChange={(event) => choose(event.target.value)}
            className={clsx(
              inputClasses,
              'cursor-pointer appearance-none truncate pr-10 pl-3.5 *:bg-raised *:text-ink',
              !chosen && 'text-muted',
            )}
            {...wiring}
          >
            {!chosen && (
              <option value="" disabled>
                {placeholder}
              </option>
            )}
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden className="pointer-events-none absolute right-3 size-5 text-muted" />
        </div>
      )}
    </Field>
  );
}
