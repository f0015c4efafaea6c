import { clsx } from 'clsx';
import { MapPin, X } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { LocateButton } from '../../domain/places/locate-button';
import { usePlaceSuggestions } from '../../domain/places/use-places';
import { IconButton } from '../../ui/button';
import { TextField } from '../../ui/fields/text-field';
import { popoverClasses } from '../../ui/look/control-classes';
import { placeName, placeNamed } from '../../words/names';
import { t } from '../../words/t';

const NONE = -1;

/** Any text is a filter, and suggestions only help. It has its own list to keep Headless UI out of the first load. */
export function LocationFilter({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(NONE);
  const suggestions = usePlaceSuggestions(value, open, true);
  const shown = open ? suggestions.filter((place) => place !== value) : [];

  function show(visible: boolean) {
    setOpen(visible);
    setActive(NONE);
  }

  function pick(place: string) {
    onChange(place);
    show(false);
  }

  function clear() {
    onChange('');
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') show(false);
    if (event.key === 'Enter') pick(shown[active] ?? value);
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    if (!shown.length) return show(true);
    const next =
      (event.key === 'ArrowDown' ? active + 1 : Math.max(active, 0) - 1 + shown.length) % shown.length;
    setActive(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className="-mb-2">
      <div className="relative">
        <TextField
          eager
          ref={input}
          label={t('Location')}
          icon={MapPin}
          placeholder={t('Anywhere')}
          autoComplete="off"
          aria-autocomplete="list"
          aria-haspopup="listbox"
          aria-controls={shown.length ? listId : undefined}
          aria-activedescendant={shown[active] && `${listId}-${active}`}
          value={placeName(value)}
          onChange={(typed) => {
            onChange(placeNamed(typed));
            show(true);
          }}
          onFocus={() => show(true)}
          onClick={() => show(true)}
          onBlur={() => show(false)}
          onKeyDown={onKeyDown}
          trailing={value && <IconButton icon={X} label={t('Clear location')} onClick={clear} />}
        />
        {shown.length > 0 && (
          <ul
            id={listId}
            role="listbox"
            aria-label={t('Places')}
            // Taking focus from the field would close the list before the click lands.
            onMouseDown={(event) => event.preventDefault()}
            className={clsx(popoverClasses, 'absolute inset-x-0 top-full mt-1.5')}
          >
            {shown.map((place, index) => (
              <li
                key={place}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={index === active}
                onClick={() => pick(place)}
                className="flex min-h-11 cursor-pointer items-center rounded-[0.625rem] px-3 py-2 hover:bg-sunken aria-selected:bg-brand-soft aria-selected:text-brand aria-selected:outline-2 aria-selected:-outline-offset-2"
              >
                {placeName(place)}
              </li>
            ))}
          </ul>
        )}
        <p aria-live="polite" className="sr-only">
          {shown.length > 0 && t('Use the arrow keys for suggestions.')}
        </p>
      </div>
      <LocateButton value={value} onFound={onChange} />
    </div>
  );
}
