import { useState } from 'react';
import { type Category } from '../../../shared/values/categories/categories';
import { onEnter } from '../../ui/browser/on-enter';
import { Chip } from '../../ui/chip';
import type { ControlProps } from '../../ui/fields/field';
import { FieldGroup } from '../../ui/fields/field-group';
import { SearchField } from '../../ui/fields/search-field';
import { useCategories } from '../../words/categories';
import { t } from '../../words/t';
import { categoryChoices } from './category-choices';

/** Any number of categories. A retired one that was chosen stays in view, so that it can be chosen again. */
export function CategoryChips({ value, onChange, name, ...field }: ControlProps<Category[]>) {
  const [search, setSearch] = useState('');
  const [first] = useState(value);
  const choices = categoryChoices(useCategories(), search, [...new Set([...first, ...value])]);
  const toggle = (code: Category) =>
    onChange(value.includes(code) ? value.filter((other) => other !== code) : [...value, code]);

  return (
    <FieldGroup {...field}>
      {() => (
        <div className="grid grid-cols-1 gap-3">
          <SearchField
            label={t('Find a category')}
            className="max-w-md"
            value={search}
            onChange={setSearch}
            onKeyDown={(event) => onEnter(event, () => undefined)}
          />
          {choices.map(({ label, options }, at) => (
            <div key={at} role="group" aria-label={label || undefined} className="flex flex-wrap gap-2">
              {label && (
                <div aria-hidden className="w-full text-xs font-bold tracking-wide text-muted uppercase">
                  {label}
                </div>
              )}
              {options.map((option) => (
                <Chip
                  key={option.value}
                  type="checkbox"
                  name={name}
                  {...option}
                  checked={value.includes(option.value)}
                  onChange={() => toggle(option.value)}
                />
              ))}
            </div>
          ))}
          {!choices.length && <p className="text-sm text-muted">{t('No category matches that.')}</p>}
        </div>
      )}
    </FieldGroup>
  );
}
