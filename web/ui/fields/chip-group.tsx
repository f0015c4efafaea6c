import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { t } from '../../words/t';
import { onEnter } from '../browser/on-enter';
import { Button } from '../button';
import { Chip, RemovableChip } from '../chip';
import type { ControlProps } from './field';
import { FieldGroup } from './field-group';
import { toOptions, type Options } from './option';
import { TextField } from './text-field';

type ChipGroupProps<T extends string> =
  | (ControlProps<readonly T[], NoInfer<T>[]> & {
      options: Options<T>;
      addLabel?: undefined;
      split?: undefined;
    })
  | (ControlProps<readonly string[], string[]> & {
      options?: Options;
      addLabel: string;
      split?: (typed: string) => string[];
    });

const sameText = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** `addLabel` names a box for adding one's own entries, which widens the values to any string. `split` makes several of one. */
export function ChipGroup<T extends string>(props: ChipGroupProps<T>) {
  // Without addLabel only the options' own values are ever emitted, so they are all of type T.
  const {
    value: all,
    onChange: emit,
    options = [],
    addLabel,
    split,
    name,
    ...group
  } = props as ChipGroupProps<string>;
  // Text in the box already counts as an entry, so that submitting without pressing Add loses nothing.
  const [draft, setDraft] = useState({ text: '', entry: '' });
  const value = all.filter((entry) => entry !== draft.entry);
  const onChange = (entries: string[], entry = draft.entry) => emit(entry ? [...entries, entry] : entries);
  const input = useRef<HTMLInputElement>(null);
  const choices = toOptions(options);
  const own = value.filter((entry) => !choices.some((choice) => choice.value === entry));
  const without = (entry: string) => value.filter((other) => other !== entry);

  function type(text: string) {
    const meant = choices.find((choice) => sameText(choice.label, text.trim()))?.value ?? text.trim();
    const entry = value.some((other) => sameText(other, meant)) ? '' : meant;
    setDraft({ text, entry });
    onChange(value, entry);
  }

  function add() {
    if (split) {
      const entries = [...value, ...split(draft.entry)];
      emit(entries.filter((entry, index) => entries.findIndex((other) => sameText(other, entry)) === index));
    }
    setDraft({ text: '', entry: '' });
  }

  function remove(entry: string) {
    onChange(without(entry));
    // The chip takes the focus away with it. After a tap that is harmless, and better than a keyboard popping up.
    if (document.activeElement?.matches(':focus-visible')) input.current?.focus();
  }

  return (
    <FieldGroup {...group}>
      {(wiring) => (
        <div className="grid grid-cols-1 gap-2.5">
          <div className="flex flex-wrap gap-2 empty:hidden">
            {choices.map((choice) => (
              <Chip
                key={choice.value}
                type="checkbox"
                name={name}
                {...choice}
                aria-invalid={wiring['aria-invalid']}
                checked={value.includes(choice.value)}
                onChange={(event) =>
                  onChange(event.target.checked ? [...value, choice.value] : without(choice.value))
                }
              />
            ))}
            {own.map((entry) => (
              <RemovableChip key={entry} label={entry} onRemove={() => remove(entry)} />
            ))}
          </div>
          {addLabel && (
            <TextField
              ref={input}
              hideLabel
              label={addLabel}
              placeholder={addLabel}
              autoComplete="off"
              enterKeyHint="done"
              className="max-w-md"
              value={draft.text}
              onChange={type}
              onKeyDown={(event) => onEnter(event, add)}
              trailing={
                <Button variant="ghost" size="sm" icon={Plus} onClick={add}>
                  {t('Add')}
                </Button>
              }
            />
          )}
        </div>
      )}
    </FieldGroup>
  );
}
