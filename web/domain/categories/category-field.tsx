import { Combobox, ComboboxButton, ComboboxInput, ComboboxOption, ComboboxOptions } from '@headlessui/react';
import { clsx } from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { entryOf, type CategoryGroup } from '../../../shared/values/categories/categories';
import { categoryWords } from '../../../shared/words/categories';
import { WiredInput } from '../../ui/fields/combo-field';
import { Field, type ControlProps } from '../../ui/fields/field';
import { boxClasses, inputClasses, popoverClasses } from '../../ui/look/control-classes';
import { useCategories } from '../../words/categories';
import { reader, t } from '../../words/t';
import { categoryChoices } from './category-choices';

interface CategoryFieldProps extends Omit<ControlProps<string>, 'label'> {
  /** Names the choice of none, for a filter. */
  anyLabel?: string;
  /** In place of the saved list, for a preview. */
  groups?: CategoryGroup[];
}

/** One category, from a list in groups that typing narrows. */
export function CategoryField({
  value,
  onChange,
  anyLabel,
  groups: previewed,
  name,
  disabled,
  ...field
}: CategoryFieldProps) {
  const saved = useCategories();
  const groups = previewed ?? saved;
  const [search, setSearch] = useState('');
  const choices = categoryChoices(groups, search, [value]);
  const any = anyLabel && !search ? [{ label: '', options: [{ value: '', label: anyLabel }] }] : [];
  const shown = value && categoryWords(value, { ...reader(), categories: groups });
  const isRetired = !anyLabel && entryOf(groups, value)?.retired;

  // Headless UI picks the highlighted option on Tab, even for someone who is only passing through.
  const keys = useRef({ browsed: false, passing: false });

  function noteKey({ key }: KeyboardEvent) {
    if (/^Arrow(Up|Down)/.test(key)) keys.current.browsed = true;
    keys.current.passing = key === 'Tab' && !keys.current.browsed && !search;
  }

  /** Null is an emptied box, which only a filter takes for a choice. */
  function pick(picked: string | null) {
    if (!keys.current.passing && (picked !== null || anyLabel)) onChange(picked ?? '');
  }

  function close() {
    keys.current = { browsed: false, passing: false };
    setSearch('');
  }

  return (
    <Field
      label={t('Category')}
      hint={isRetired && t('This category is no longer offered. You can keep it, or choose another.')}
      {...field}
    >
      {(wiring) => (
        <Combobox immediate value={value} disabled={disabled} onChange={pick} onClose={close}>
          <div className={clsx(boxClasses, 'flex items-center')}>
            <ComboboxInput
              as={WiredInput}
              wiring={wiring}
              id={wiring.id}
              data-control
              name={name}
              dir="auto"
              autoComplete="off"
              spellCheck={false}
              placeholder={anyLabel ?? t('Choose a category')}
              displayValue={() => shown}
              onKeyDownCapture={noteKey}
              onBlur={() => (keys.current.passing = false)}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => setSearch(event.target.value)}
              className={clsx(
                inputClasses,
                'truncate pr-11 pl-3.5',
                anyLabel && 'placeholder:text-ink focus:placeholder:text-muted',
              )}
            />
            <ComboboxButton
              aria-label={t('Show the list')}
              className="absolute inset-y-0 right-0 grid w-11 cursor-pointer place-items-center text-muted"
            >
              <ChevronDown aria-hidden className="size-5" />
            </ComboboxButton>
          </div>
          <ComboboxOptions
            modal={false}
            anchor="bottom start"
            className={clsx(popoverClasses, 'w-(--input-width) min-w-60 [--anchor-max-height:24rem]')}
          >
            {[...any, ...choices].map(({ label, options }, at) => (
              <div key={at} role="group" aria-label={label || undefined}>
                {label && (
                  <div
                    aria-hidden
                    className="px-3 pt-3 pb-1 text-xs font-bold tracking-wide text-muted uppercase"
                  >
                    {label}
                  </div>
                )}
                {options.map((option) => (
                  <ComboboxOption
                    key={option.value}
                    value={option.value}
                    className="flex min-h-11 cursor-pointer items-center justify-between gap-2 rounded-[0.625rem] px-3 py-2 data-focus:bg-brand-soft data-focus:text-brand data-selected:font-semibold"
                  >
                    <span dir="auto">{option.label}</span>
                    {option.value === value && <Check aria-hidden className="size-4" />}
                  </ComboboxOption>
                ))}
              </div>
            ))}
            {!choices.length && (
              <ComboboxOption disabled value={null} className="px-3 py-2.5 text-muted">
                {t('No category matches that.')}
              </ComboboxOption>
            )}
          </ComboboxOptions>
        </Combobox>
      )}
    </Field>
  );
}
