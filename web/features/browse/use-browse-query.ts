import { useSearchParams } from 'react-router-dom';
import { BUDGET_BUCKETS, SORTS, type BrowseQuery } from '../../../shared/tasks/browse';
import { CATEGORIES } from '../../../shared/tasks/categories';

function keyOf<Table extends object>(table: Table, key: string | null) {
  return key !== null && Object.hasOwn(table, key) ? (key as keyof Table) : undefined;
}

/** The filters live in the address, so that they survive a reload and the way back from a task. */
export function useBrowseQuery(): [BrowseQuery, (change: Partial<BrowseQuery>) => void] {
  const [params, setParams] = useSearchParams();
  const query: BrowseQuery = {
    search: params.get('search') ?? '',
    miles: Number(params.get('miles')) || null,
    category: CATEGORIES.find(params.get('category') ?? '') ?? '',
    location: params.get('location') ?? '',
    budget: keyOf(BUDGET_BUCKETS, params.get('budget')) ?? '',
    sort: keyOf(SORTS, params.get('sort')) ?? 'newest',
  };

  function change(changed: Partial<BrowseQuery>) {
    // The router's copy lags a render behind, and would undo the first of two quick changes.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changed)) {
      if (value) next.set(name, String(value));
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }

  return [query, change];
}
