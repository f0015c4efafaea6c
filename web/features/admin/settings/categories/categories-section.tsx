import { ArchiveRestore } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { entriesOf, type CategoryGroup } from '../../../../../shared/values/categories/categories';
import { groupWords } from '../../../../../shared/words/category-groups';
import { categoryChoices } from '../../../../domain/categories/category-choices';
import { CategoryField } from '../../../../domain/categories/category-field';
import { Badge } from '../../../../ui/badge';
import { Button, IconButton } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { Disclosure } from '../../../../ui/disclosure';
import { FieldError } from '../../../../ui/fields/field';
import { language, reader, t } from '../../../../words/t';
import { SettingsForm, type SectionProps } from '../settings-form';
import { isInUse, moved, retiring } from './edits';
import { entryName, GroupEditor } from './group-editor';
import { AddBox } from './parts';

interface ListProps {
  value: CategoryGroup[];
  onChange: (groups: CategoryGroup[]) => void;
}

function Preview({ typed }: { typed: CategoryGroup[] }) {
  const [chosen, setChosen] = useState('');
  // A new category has no code until it is saved.
  const groups = typed.map((group) => ({
    ...group,
    categories: group.categories.map((one) => ({ ...one, code: one.code || entryName(one) })),
  }));
  return (
    <Card className="flex flex-col gap-4">
      <CategoryField groups={groups} value={chosen} onChange={setChosen} />
      {categoryChoices(groups, '', []).map(({ label, options }, at) => (
        <div key={at} className="flex flex-wrap gap-1.5">
          <h3 className="w-full text-xs font-bold tracking-wide text-muted uppercase">{label}</h3>
          {options.map((option, index) => (
            <Badge key={index}>{option.label}</Badge>
          ))}
        </div>
      ))}
    </Card>
  );
}

function Retired({ value: groups, onChange }: ListProps) {
  const count = entriesOf(groups).filter(({ retired }) => retired).length;
  if (!count) return null;

  function bringBack(group: CategoryGroup, code?: string) {
    const categories = group.categories.map((one) =>
      !code || one.code === code ? { ...one, retired: false } : one,
    );
    onChange(groups.with(groups.indexOf(group), { ...group, categories }));
  }

  return (
    <Disclosure title={t('categories::Retired')} summary={count}>
      {groups.map((group, at) => {
        const retired = group.categories.filter((one) => one.retired);
        const name = groupWords(group, reader());
        return (
          retired.length > 0 && (
            <div key={at} className="mb-2">
              <div className="flex items-center justify-between border-b">
                <h3 className="font-bold">{name}</h3>
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={t('Bring All Back: {name}', { name })}
                  onClick={() => bringBack(group)}
                >
                  {t('Bring All Back')}
                </Button>
              </div>
              <ul>
                {retired.map((entry, row) => (
                  <li key={row} className="flex items-center justify-between text-muted">
                    <span dir="auto">{entryName(entry)}</span>
                    <IconButton
                      icon={ArchiveRestore}
                      label={t('Bring back: {name}', { name: entryName(entry) })}
                      onClick={() => bringBack(group, entry.code)}
                    />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </Disclosure>
  );
}

function Groups({ value: groups, onChange }: ListProps) {
  const frame = useRef<HTMLDivElement>(null);

  function show(next: CategoryGroup[], focusOn: string) {
    flushSync(() => onChange(next));
    (frame.current?.querySelector<HTMLElement>(focusOn) ?? frame.current)?.focus();
  }

  function move(group: CategoryGroup, by: 1 | -1) {
    const next = moved(groups, group, by, isInUse);
    show(next, `[data-group="${next.indexOf(group)}"] [data-edit]`);
  }

  function retire(group: CategoryGroup) {
    const categories = retiring(group.categories, () => true);
    show(
      groups.flatMap((one) => (one !== group ? one : categories.length ? { ...group, categories } : [])),
      '[data-edit]',
    );
  }

  function add(name: string) {
    // Everything Else stays last.
    const at = groups.length - Number(groups.at(-1)?.code === 'rest');
    const group = { code: '', names: { [language()]: name.trim() }, categories: [] };
    show(groups.toSpliced(at, 0, group), `[data-group="${at}"] [data-add]`);
  }

  return (
    <div ref={frame} tabIndex={-1} className="flex flex-col gap-6 outline-none">
      {groups.map(
        (group, at) =>
          isInUse(group) && (
            <GroupEditor
              key={at}
              {...{ groups, group, onChange }}
              onMove={(by) => move(group, by)}
              onRetire={() => retire(group)}
            />
          ),
      )}
      <div className="border-t pt-6">
        <AddBox label={t('Add a group')} placeholder={t('New group')} onAdd={add} />
      </div>
    </div>
  );
}

export function CategoriesSection({ site }: SectionProps) {
  const id = useId();
  return (
    <SettingsForm
      site={site}
      values={{ categories: site.categories }}
      confirms={['categories']}
      preview={({ categories }) => <Preview typed={categories} />}
    >
      {(form) => {
        const { value, onChange, error } = form.field('categories');
        return (
          <>
            <p className="text-sm text-muted">
              {t(
                'A retired category is not offered for new work. The tasks, services and alerts that have it keep it.',
              )}
            </p>
            <Groups value={value} onChange={onChange} />
            <Retired value={value} onChange={onChange} />
            <FieldError id={id} error={error} />
          </>
        );
      }}
    </SettingsForm>
  );
}
