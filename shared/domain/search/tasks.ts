import type { Category } from '../../values/categories/categories';
import { MAX_CENTS } from '../../values/money/money';
import type { Point } from '../../values/places/place';
import { isInPlace, nearness, type PlaceFilter } from '../../values/places/place-filter';
import { ranked } from '../../values/search/ranked';
import { hasWords, remembered, searchable, soughtIn, type Spell } from '../../values/search/search';
import { isListed } from '../tasks/listed';
import type { Task } from '../tasks/task';

export interface Listing<Listed extends Task = Task> {
  task: Listed;
  bidCount: number;
}

/** In cents, both ends included. Every budget is in exactly one bucket. */
export const BUDGET_BUCKETS = {
  'under-50': { least: 0, most: 49_99 },
  '50-200': { least: 50_00, most: 199_99 },
  '200-500': { least: 200_00, most: 500_00 },
  'over-500': { least: 500_01, most: MAX_CENTS },
};

/** The highest rank comes first. */
export const SORTS = {
  newest: ({ task }: Listing) => task.createdAt,
  nearest: ({ task }: Listing, origin: Point | null) => nearness(origin, task),
  'budget-high': ({ task }: Listing) => task.budget,
  'budget-low': ({ task }: Listing) => -task.budget,
  'most-bids': ({ bidCount }: Listing) => bidCount,
};

/** An empty filter lets everything through. */
export interface BrowseQuery {
  search: string;
  category: Category | '';
  location: string;
  miles: number | null;
  budget: keyof typeof BUDGET_BUCKETS | '';
  sort: keyof typeof SORTS;
}

export const NO_FILTERS = { search: '', category: '', location: '', miles: null, budget: '' } as const;

export const taskSearchable = remembered((task: Task) =>
  searchable(task.location, task.title, task.description, task.category, ...task.requirements),
);

/** The device's side of a search. The server asks PostgreSQL the same question about the rest. */
export function browse<Row extends Listing>(
  listings: Row[],
  query: BrowseQuery,
  place: PlaceFilter,
  spell: Spell,
): Row[] {
  const words = soughtIn(query.search, spell);
  const bucket = query.budget && BUDGET_BUCKETS[query.budget];
  const found = listings.filter(
    ({ task }) =>
      isListed(task) &&
      (!query.category || task.category === query.category) &&
      (!bucket || (task.budget >= bucket.least && task.budget <= bucket.most)) &&
      (!words.length || hasWords(taskSearchable(task).searchText, words)) &&
      isInPlace(place, task, place.texts.length ? taskSearchable(task).locationText : ''),
  );
  return ranked(
    found,
    ({ task }) => task.id,
    (listing) => [SORTS[query.sort](listing, place.origin), listing.task.createdAt],
  );
}
