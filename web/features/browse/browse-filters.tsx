import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { CATEGORIES } from '../../../shared/values/categories/categories';
import { MAX_MILES } from '../../../shared/values/places/place-filter';
import { msg, type Message } from '../../../shared/values/words/message';
import { CategoryField } from '../../domain/categories/category-field';
import { BUDGET_NAMES } from '../../domain/search/filter-words';
import {
  CLEARED,
  countFilters,
  isFiltered,
  type BrowseState,
  type Filters,
} from '../../domain/search/use-browse-query';
import { useDeskScreen } from '../../ui/browser/use-wide-screen';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { stepOptions } from '../../ui/fields/option';
import { SearchField } from '../../ui/fields/search-field';
import { SelectField } from '../../ui/fields/select-field';
import { t } from '../../words/t';
import { languageChoices } from '../../words/terms';
import type { BrowseKind } from './browse-kinds';
import { LocationFilter } from './location-filter';

const DISTANCES = [5, 10, 25, 50, MAX_MILES];

function optionsOf<Key extends string>(table: Record<Key, Message>) {
  return (Object.keys(table) as Key[]).map((value) => ({ value, label: t(table[value]) }));
}

const within = (miles: number) => t('Within {miles, plural, one {# mile} other {# miles}}', { miles });

const LABELS = {
  tasks: { filter: msg('Filter tasks'), search: msg('Search tasks') },
  doers: { filter: msg('Filter task doers'), search: msg('Search task doers') },
  creators: { filter: msg('Filter task creators'), search: msg('Search task creators') },
};

interface BrowseFiltersProps {
  kind: BrowseKind;
  state: BrowseState<string>;
  originName: string | null;
  /** How many were found, in words. Empty until that is known. */
  count: string;
}

function FilterFields({
  state: { set, fields, change },
  originName,
}: Pick<BrowseFiltersProps, 'state' | 'originName'>) {
  return (
    <>
      {set.hasFavourites && (
        <div className="col-span-full">
          <Chip
            type="checkbox"
            label={t('Favorites')}
            checked={Boolean(fields.favourites)}
            onChange={(event) => change({ favourites: event.target.checked })}
          />
        </div>
      )}
      <SelectField
        label={t('Sort by')}
        options={optionsOf(set.sorts)}
        value={fields.sort}
        onChange={(sort) => change({ sort })}
      />
      <LocationFilter value={fields.location} onChange={(location) => change({ location })} />
      <SelectField
        label={t('Distance')}
        hint={
          originName ? t('distance::From {town}', { town: originName }) : t('Type a town to measure from.')
        }
        options={[{ value: '', label: t('Any distance') }, ...stepOptions(DISTANCES, fields.miles, within)]}
        value={`${fields.miles ?? ''}`}
        onChange={(miles) => change({ miles: Number(miles) || null })}
      />
      <CategoryField
        anyLabel={t('All categories')}
        value={fields.category}
        onChange={(category) => change({ category: CATEGORIES.find(category) ?? '' })}
      />
      {set.hasLanguage && (
        <SelectField<NonNullable<Filters['language']>>
          label={t('Language spoken')}
          options={[{ value: '', label: t('Any language') }, ...languageChoices()]}
          value={fields.language ?? ''}
          onChange={(language) => change({ language })}
        />
      )}
      {set.hasBudget && (
        <SelectField<Filters['budget']>
          label={t('Budget')}
          options={[{ value: '', label: t('Any budget') }, ...optionsOf(BUDGET_NAMES)]}
          value={fields.budget}
          onChange={(budget) => change({ budget })}
        />
      )}
    </>
  );
}

/** Two cells of the page's grid: a bar above the list, and a panel beside it that folds away on a narrow screen. */
export function BrowseFilters({ kind, state, originName, count }: BrowseFiltersProps) {
  const { fields, change } = state;
  const atDesk = useDeskScreen();
  const panelId = useId();
  const [expanded, setExpanded] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const active = countFilters(fields);

  function showResults() {
    setExpanded(false);
    toggle.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <div role="search" aria-label={t(LABELS[kind].filter)} className="contents">
      <div className="flex gap-2 lg:col-start-2">
        <SearchField
          label={t(LABELS[kind].search)}
          className="min-w-0 flex-1"
          value={fields.search}
          onChange={(search) => change({ search })}
        />
        <Button
          ref={toggle}
          variant="secondary"
          icon={SlidersHorizontal}
          size="sm"
          className="lg:hidden"
          aria-expanded={expanded}
          aria-controls={panelId}
          onClick={() => setExpanded(!expanded)}
        >
          {active > 0 ? t('Filters ({count})', { count: active }) : t('Filters')}
        </Button>
      </div>
      <div
        id={panelId}
        className={clsx(
          'z-10 grid gap-4 max-lg:py-2 sm:max-lg:grid-cols-2 lg:col-start-1 lg:row-span-2 lg:row-start-1',
          'lg:[@media(height>=46rem)]:sticky lg:[@media(height>=46rem)]:top-[calc(var(--top-bar-height)+1rem)]',
          !expanded && 'max-lg:hidden',
        )}
      >
        {(expanded || atDesk) && <FilterFields {...{ state, originName }} />}
        {isFiltered(fields) && (
          <Button variant="ghost" size="sm" className="col-span-full" onClick={() => change(CLEARED)}>
            {t('Clear Filters')}
          </Button>
        )}
        {expanded && (
          <div className="sticky bottom-(--tab-bar-height) col-span-full -mx-(--gutter) flex items-center justify-between gap-4 border-y bg-surface px-(--gutter) py-2 lg:hidden [@media(height<=28rem)]:static">
            <p className="font-semibold">{count}</p>
            <Button onClick={showResults}>{t('Show Results')}</Button>
          </div>
        )}
      </div>
    </div>
  );
}
