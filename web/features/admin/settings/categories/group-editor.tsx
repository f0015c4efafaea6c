import { Archive, Pencil } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CategoryEntry, CategoryGroup } from '../../../../../shared/values/categories/categories';
import { namesOf } from '../../../../../shared/values/input/any-language';
import { LANGUAGES } from '../../../../../shared/values/input/vocabulary';
import { ENGLISH } from '../../../../../shared/values/words/message';
import { categoryWords } from '../../../../../shared/words/categories';
import { groupWords } from '../../../../../shared/words/category-groups';
import { Button, IconButton } from '../../../../ui/button';
import { SelectField } from '../../../../ui/fields/select-field';
import { language, reader, t } from '../../../../words/t';
import { added, isInUse, moved, placed, retiring } from './edits';
import { AddBox, MoveButtons, NameFields } from './parts';

interface GroupEditorProps {
  groups: CategoryGroup[];
  group: CategoryGroup;
  onChange: (groups: CategoryGroup[]) => void;
  onMove: (by: 1 | -1) => void;
  onRetire: () => void;
}

export const entryName = ({ code, names }: CategoryEntry) => categoryWords(code, reader(), names);

const PANEL = 'mb-2 grid grid-cols-1 gap-3 rounded-xl bg-sunken p-3 sm:grid-cols-2';

export function GroupEditor({ groups, group, onChange, onMove, onRetire }: GroupEditorProps) {
  const frame = useRef<HTMLDivElement>(null);
  /** The row whose names are open, by its place. */
  const [open, setOpen] = useState<number | 'group'>();
  const at = groups.indexOf(group);
  const name = groupWords(group, reader());
  const { categories } = group;
  const offered = categories.filter(({ retired }) => !retired);
  const change = (changed: Partial<CategoryGroup>) => onChange(groups.with(at, { ...group, ...changed }));
  const toggle = (row: typeof open) => setOpen(open === row ? undefined : row);

  /** Rows are known by their place, so the focus is sent after the one that moved, or to the one that took its place. */
  function rearrange(next: CategoryGroup[], row: number, button: string) {
    const whole = frame.current?.parentElement;
    flushSync(() => {
      setOpen(undefined);
      onChange(next);
    });
    const rows = frame.current?.querySelectorAll('li');
    const target = rows?.[Math.max(0, Math.min(row, rows.length - 1))];
    (target?.querySelector<HTMLElement>(button) ?? whole)?.focus();
  }

  const withRows = (rows: CategoryEntry[]) => groups.with(at, { ...group, categories: rows });
  const groupChoices = groups.flatMap((one, index) =>
    isInUse(one) ? { value: `${index}`, label: groupWords(one, reader()) } : [],
  );

  return (
    <div ref={frame} role="group" aria-label={name} data-group={at} className="min-w-0">
      <div className="flex flex-wrap items-center border-b">
        <h2 dir="auto" className="min-w-0 flex-1 text-base font-bold wrap-anywhere">
          {name}
        </h2>
        <Button variant="ghost" size="sm" aria-label={t('Retire All: {name}', { name })} onClick={onRetire}>
          {t('Retire All')}
        </Button>
        <IconButton
          data-edit
          icon={Pencil}
          label={t('Edit group: {name}', { name })}
          aria-expanded={open === 'group'}
          onClick={() => toggle('group')}
        />
      </div>
      {open === 'group' && (
        <div className={`${PANEL} mt-2`}>
          <NameFields
            label={t('Group name')}
            names={group.names}
            standIn={(code) => (code === language() ? name : group.names[ENGLISH])}
            onChange={(names) => change({ names })}
          />
          <div className="flex">
            <MoveButtons name={name} onMove={onMove} />
          </div>
        </div>
      )}
      <ul className="mb-2">
        {offered.map((entry, row) => {
          const label = entryName(entry);
          return (
            <li key={row}>
              <div className="flex items-center">
                <button
                  type="button"
                  data-name
                  aria-label={t('Edit: {name}', { name: label })}
                  aria-expanded={open === row}
                  className="flex min-h-11 min-w-0 flex-1 cursor-pointer items-center gap-2 rounded-lg text-start hover:text-brand"
                  onClick={() => toggle(row)}
                >
                  <span dir="auto" className="wrap-anywhere">
                    {label}
                  </span>
                  <Pencil aria-hidden className="size-3.5 text-muted" />
                </button>
                <MoveButtons
                  name={label}
                  onMove={(by) =>
                    rearrange(
                      withRows(moved(categories, entry, by, (one) => !one.retired)),
                      row + by,
                      `[data-move="${by}"]`,
                    )
                  }
                />
                <IconButton
                  data-retire
                  icon={Archive}
                  label={t('Retire: {name}', { name: label })}
                  onClick={() =>
                    rearrange(withRows(retiring(categories, (one) => one === entry)), row, '[data-retire]')
                  }
                />
              </div>
              {open === row && (
                <div className={PANEL}>
                  <NameFields
                    label={t('Name')}
                    names={entry.names}
                    standIn={(code) =>
                      entry.names[ENGLISH] ??
                      namesOf('category', entry.code)[LANGUAGES.indexOf(code)] ??
                      label
                    }
                    onChange={(names) =>
                      change({ categories: categories.with(categories.indexOf(entry), { ...entry, names }) })
                    }
                  />
                  <SelectField<string>
                    label={t('Group')}
                    options={groupChoices}
                    value={`${at}`}
                    onChange={(to) => rearrange(placed(groups, entry, Number(to)), row, '[data-name]')}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <AddBox
        label={t('Add to {name}', { name })}
        placeholder={t('Names, with commas')}
        onAdd={(typed) => onChange(added(groups, typed, at, language()))}
      />
    </div>
  );
}
