import { Combobox, ComboboxInput, ComboboxOption, ComboboxOptions } from '@headlessui/react';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useRef, type ComponentProps, type KeyboardEvent } from 'react';
import { t } from '../../words/t';
import { boxClasses, inputClasses, popoverClasses } from '../look/control-classes';
import { Field, type ControlProps, type Wiring } from './field';

interface ComboFieldProps extends ControlProps<string> {
  /** Shown as given: the caller filters and orders them. */
  suggestions: readonly string[];
  /** The text would be refused as it is, so keeping it is not offered. */
  mustPick?: boolean;
  onFocus?: () => void;
  onBlur?: () => void;
  icon?: LucideIcon;
  placeholder?: string;
}

// Headless UI overwrites aria-describedby, so the wiring goes on after its props.
export function WiredInput({ wiring, ...rest }: ComponentProps<'input'> & { wiring: Wiring }) {
  return <input {...rest} {...wiring} />;
}

export function ComboField({
  value,
  onChange,
  suggestions,
  mustPick,
  onFocus,
  onBlur,
  icon: Icon,
  placeholder,
  name,
  disabled,
  ...field
}: ComboFieldProps) {
  const unique = [...new Set(suggestions)];
  // Headless UI picks the first option on Tab and Enter. With the typed text first, it is never replaced unasked.
  const options = unique.length > 0 ? [value, ...unique.filter((suggestion) => suggestion !== value)] : [];

  // The highlight can also land on a suggestion as a late list fills, or under a resting pointer.
  const keys = useRef({ browsed: false, unasked: false });

  function noteKey({ key }: KeyboardEvent) {
    if (/^(Arrow(Up|Down)|Page|Home|End)/.test(key)) keys.current.browsed = true;
    keys.current.unasked = !keys.current.browsed;
  }

  function pick(option: string | null) {
    if (option === null || option === value || keys.current.unasked) return;
    onChange(option);
  }

  return (
    <Field {...field}>
      {(wiring) => (
        // A refusal moves the focus here, and a list that opened then would cover it.
        <Combobox immediate={!field.error} value={value} onChange={pick} disabled={disabled}>
          <div className={clsx(boxClasses, 'flex items-center')}>
            {Icon && <Icon aria-hidden className="pointer-events-none absolute left-3.5 size-5 text-muted" />}
            <ComboboxInput
              as={WiredInput}
              wiring={wiring}
              id={wiring.id}
              data-control
              dir="auto"
              autoComplete="off"
              {...{ name, placeholder, value, onFocus, onBlur }}
              onKeyDownCapture={noteKey}
              onKeyUp={() => (keys.current.unasked = false)}
              onChange={(event) => {
                keys.current.browsed = false;
                onChange(event.target.value);
              }}
              className={clsx(inputClasses, 'pr-3.5', Icon ? 'pl-11' : 'pl-3.5')}
            />
          </div>
          <ComboboxOptions
            modal={false}
            onPointerDownCapture={() => (keys.current.unasked = false)}
            anchor="bottom start"
            className={clsx(popoverClasses, 'w-(--input-width) [--anchor-max-height:20rem] empty:hidden')}
          >
            {options.map((option, index) => (
              <ComboboxOption
                key={index}
                value={option}
                className={
                  unique.includes(option) || (option && !mustPick)
                    ? 'flex min-h-11 cursor-pointer items-center rounded-[0.625rem] px-3 py-2 data-focus:bg-brand-soft data-focus:text-brand'
                    : 'sr-only'
                }
              >
                <span dir="auto">
                  {unique.includes(option)
                    ? option
                    : option
                      ? t('Use “{typed}”', { typed: option })
                      : t('None')}
                </span>
              </ComboboxOption>
            ))}
          </ComboboxOptions>
        </Combobox>
      )}
    </Field>
  );
}
