import { fold } from '../input/fold';
import type { Cents } from '../money/money';
import type { Category } from './categories';
import type { Task } from './task';

export interface Listing<Listed extends Task = Task> {
  task: Listed;
  bidCount: number;
}

/** Every budget is in exactly one bucket. */
export const BUDGET_BUCKETS = {
  'under-50': { label: 'Under $50', holds: (budget: Cents) => budget < 50_00 },
  '50-200': { label: '$50 to under $200', holds: (budget: Cents) => budget >= 50_00 && budget < 200_00 },
  '200-500': { label: '$200 to $500', holds: (budget: Cents) => budget >= 200_00 && budget <= 500_00 },
  'over-500': { label: 'Above $500', holds: (budget: Cents) => budget > 500_00 },
};

/** The highest rank comes first. */
export const SORTS = {
  newest: { label: 'Newest first', rank: ({ task }: Listing) => task.createdAt },
  'budget-high': { label: 'Highest budget', rank: ({ task }: Listing) => task.budget },
  'budget-low': { label: 'Lowest budget', rank: ({ task }: Listing) => -task.budget },
  'most-bids': { label: 'Most bids', rank: ({ bidCount }: Listing) => bidCount },
};

/** An empty filter lets everything through. */
export interface BrowseQuery {
  category: Category | '';
  location: string;
  budget: keyof typeof BUDGET_BUCKETS | '';
  sort: keyof typeof SORTS;
}

export const NO_FILTERS = { category: '', location: '', budget: '' } as const;

/** Ties go to the newer task and then by id, so that a list does not shuffle as rows arrive. */
export function browse<Row extends Listing>(listings: Row[], query: BrowseQuery): Row[] {
  const place = fold(query.location.trim());
  const { rank } = SORTS[query.sort];
  return listings
    .filter(
      ({ task }) =>
        (!query.category || task.category === query.category) &&
        (!query.budget || BUDGET_BUCKETS[query.budget].holds(task.budget)) &&
        (!place || fold(task.location).includes(place)),
    )
    .sort(
      (a, b) => rank(b) - rank(a) || b.task.createdAt - a.task.createdAt || (a.task.id < b.task.id ? -1 : 1),
    );
}
