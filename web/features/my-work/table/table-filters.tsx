import { useMemo } from 'react';
import { SearchField } from '../../../ui/fields/search-field';
import { SelectField } from '../../../ui/fields/select-field';
import { fullName } from '../../../words/names';
import { locale, t } from '../../../words/t';
import { VIEWS, type Filters } from './columns';
import type { TaskLine } from './task-lines';

const ANY = 'any';

/** With fewer tasks than this, they all fit on the screen. */
const WORTH_FILTERING = 9;

function optionsOf(pairs: (readonly [id: string, name: string] | null)[]) {
  const words = new Intl.Collator(locale(), { numeric: true });
  return [...new Map(pairs.filter((pair) => pair !== null))]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => words.compare(a.label, b.label));
}

interface TableFiltersProps {
  lines: TaskLine[];
  filters: Filters;
  onChange: (change: Partial<Filters>) => void;
}

export function TableFilters({ lines, filters, onChange }: TableFiltersProps) {
  const [properties = [], doers = []] = useMemo(
    () => [
      optionsOf(lines.map(({ property }) => property && [property.id, property.name])),
      optionsOf(lines.map(({ doer }) => doer && [doer.id, fullName(doer)])),
    ],
    [lines],
  );
  const many = lines.length >= WORTH_FILTERING;
  const views = VIEWS.map(({ value, label }) => ({ value, label: t(label) }));
  const selects = [
    { name: 'show', label: t('verb::Show'), any: t('Show everything'), options: views },
    { name: 'property', label: t('Property'), any: t('All properties'), options: properties },
    { name: 'doer', label: t('column::Doer'), any: t('All doers'), options: doers },
  ] as const;
  return (
    <div className="flex gap-2 print:hidden">
      <SearchField
        label={t('Search my tasks')}
        value={filters.q}
        onChange={(q) => onChange({ q })}
        className="min-w-0 flex-1"
      />
      {selects.map(
        ({ name, label, any, options }) =>
          (filters[name] || (many && options.length > 1)) && (
            <SelectField
              key={name}
              hideLabel
              label={label}
              options={[{ value: ANY, label: any }, ...options]}
              value={filters[name] || ANY}
              onChange={(value) => onChange({ [name]: value === ANY ? '' : value })}
              className="w-52"
            />
          ),
      )}
    </div>
  );
}
