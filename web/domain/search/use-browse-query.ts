import { startTransition, useMemo, useOptimistic } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { BUDGET_BUCKETS, NO_FILTERS, type BrowseQuery } from '../../../shared/domain/search/tasks';
import { CATEGORIES } from '../../../shared/values/categories/categories';
import { LIMITS } from '../../../shared/values/input/limits';
import { readNumber } from '../../../shared/values/input/number';
import { keysOf } from '../../../shared/values/input/options';
import { SPOKEN_LANGUAGES, type SpokenLanguage } from '../../../shared/values/languages/spoken';
import { MAX_MILES } from '../../../shared/values/places/place-filter';
import type { Message } from '../../../shared/values/words/message';
import { TASK_SORT_NAMES } from './filter-words';

export type Filters<Sort extends string = string> = Omit<BrowseQuery, 'sort'> & {
  sort: Sort;
  favourites?: boolean;
  language?: SpokenLanguage | '';
};

export const CLEARED = { ...NO_FILTERS, favourites: false, language: '' } as const;

/** What tells one browse page's filters from another's. */
export interface FilterSet<Sort extends string> {
  sorts: Record<Sort, Message>;
  defaultSort: Sort;
  hasBudget: boolean;
  hasFavourites?: boolean;
  hasLanguage?: boolean;
}

export const TASK_FILTERS: FilterSet<BrowseQuery['sort']> = {
  sorts: TASK_SORT_NAMES,
  defaultSort: 'newest',
  hasBudget: true,
};

export interface BrowseState<Sort extends string> {
  set: FilterSet<Sort>;
  /** For the results. It may follow a keystroke a moment later. */
  query: Filters<Sort>;
  /** For the fields, which would lose characters and their caret if they lagged. */
  fields: Filters<Sort>;
  change: (changed: Partial<Filters>) => void;
}

function filtersIn<Sort extends string>(search: string, set: FilterSet<Sort>): Filters<Sort> {
  const params = new URLSearchParams(search);
  const text = (name: string) => (params.get(name) ?? '').slice(0, LIMITS.search);
  const miles = readNumber(text('miles'), /mi(les?)?/);
  return {
    search: text('search'),
    category: CATEGORIES.find(text('category')) ?? '',
    location: text('location'),
    miles: miles > 0 ? Math.min(miles, MAX_MILES) : null,
    budget: set.hasBudget ? (keysOf(BUDGET_BUCKETS).find(text('budget')) ?? '') : '',
    sort: keysOf(set.sorts).find(text('sort')) ?? set.defaultSort,
    ...(set.hasLanguage && { language: SPOKEN_LANGUAGES.find(text('language')) ?? '' }),
    ...(set.hasFavourites && text('favourites') === 'true' && { favourites: true }),
  };
}

/** The filters live in the address, so that they survive a reload and the way back from a card. */
export function useBrowseQuery<Sort extends string>(set: FilterSet<Sort>): BrowseState<Sort> {
  const { search } = useLocation();
  const navigate = useNavigate();
  const [latest, showAtOnce] = useOptimistic(search);
  const query = useMemo(() => filtersIn(search, set), [search, set]);

  function change(changed: Partial<Filters>) {
    // The router's copy lags a render behind, and would undo the first of two quick changes.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changed)) {
      if (value) next.set(name, String(value));
      else next.delete(name);
    }
    startTransition(() => {
      showAtOnce(`?${next}`);
      void navigate(`?${next}`, { replace: true });
    });
  }

  return { set, query, fields: filtersIn(latest, set), change };
}

/** How many filters are set, the search aside. */
export const countFilters = ({ category, location, miles, budget, language, favourites }: Filters) =>
  [category, location, miles, budget, language, favourites].filter(Boolean).length;

export const isFiltered = (filters: Filters) => Boolean(filters.search) || countFilters(filters) > 0;
