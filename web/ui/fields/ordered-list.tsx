import { ArrowUp, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../words/t';
import { IconButton } from '../button';

interface OrderedListProps {
  label: string;
  value: string[];
  onChange: (value: string[]) => void;
  nameOf: (item: string, index: number) => string;
  children: (item: string, index: number) => ReactNode;
}

/** Numbered rows that can be moved up and removed. */
export function OrderedList({ label, value, onChange, nameOf, children }: OrderedListProps) {
  const list = useRef<HTMLOListElement>(null);

  // The focus follows the row, so that pressing again moves it further.
  function moveUp(item: string, index: number) {
    flushSync(() => onChange(value.toSpliced(index, 1).toSpliced(index - 1, 0, item)));
    const row = list.current?.children[index - 1];
    (row?.querySelector<HTMLElement>('[data-up]') ?? row?.querySelector('input') ?? list.current)?.focus();
  }

  function remove(index: number) {
    list.current?.focus();
    onChange(value.toSpliced(index, 1));
  }

  return (
    <ol ref={list} tabIndex={-1} aria-label={label} className="grid gap-2 outline-none empty:absolute">
      {value.map((item, index) => (
        <li key={index} className="flex min-w-0 items-start">
          <span aria-hidden className="w-6 shrink-0 text-sm/11 font-semibold text-muted tabular-nums">
            {index + 1}
          </span>
          <div className="grid min-h-11 min-w-0 flex-1 grid-cols-1 items-center">{children(item, index)}</div>
          {index > 0 ? (
            <IconButton
              data-up
              icon={ArrowUp}
              label={t('Move up: {name}', { name: nameOf(item, index) })}
              onClick={() => moveUp(item, index)}
            />
          ) : (
            value.length > 1 && <span className="w-11 shrink-0" />
          )}
          <IconButton
            icon={X}
            label={t('Remove {name}', { name: nameOf(item, index) })}
            className="-me-2"
            onClick={() => remove(index)}
          />
        </li>
      ))}
    </ol>
  );
}
