import { X } from 'lucide-react';
import { BUDGET_NAMES } from '../../domain/search/filter-words';
import type { BrowseState } from '../../domain/search/use-browse-query';
import { Button } from '../../ui/button';
import { SearchField } from '../../ui/fields/search-field';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';

/** The search, and the filters that came along from Browse Tasks. */
export function MapSearch({ fields, change }: Pick<BrowseState<string>, 'fields' | 'change'>) {
  const filters = [
    { label: fields.category && categoryName(fields.category), cleared: { category: '' } },
    { label: fields.budget && t(BUDGET_NAMES[fields.budget]), cleared: { budget: '' } },
  ] as const;
  return (
    <div role="search" aria-label={t('Filter tasks')} className="flex flex-wrap items-center gap-2">
      <SearchField
        label={t('Search tasks')}
        className="min-w-0 basis-full sm:flex-1"
        value={fields.search}
        onChange={(search) => change({ search })}
      />
      {filters.map(
        ({ label, cleared }) =>
          label && (
            <Button
              key={label}
              variant="secondary"
              size="sm"
              icon={X}
              aria-label={t('Remove filter: {filter}', { filter: label })}
              onClick={() => change(cleared)}
            >
              {label}
            </Button>
          ),
      )}
    </div>
  );
}
