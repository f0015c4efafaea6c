import * as z from 'zod/mini';
import { CATEGORIES } from '../../values/categories/categories';
import { count, id, line, optionalChoice, orElse, Problem, reading } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { keysOf } from '../../values/input/options';
import { SPOKEN_LANGUAGES } from '../../values/languages/spoken';
import { readMiles } from '../../values/places/miles';
import { MAX_MILES } from '../../values/places/place-filter';
import { phrase } from '../../values/words/phrase';
import { conversationId } from '../chat/mutations';
import { PEOPLE_SORTS } from './people';
import { BUDGET_BUCKETS, SORTS } from './tasks';

const miles = reading(z.union([z.number(), z.string()]), (typed): number | null | Problem => {
  if (typed === '') return null;
  const value = readMiles(typed);
  return value > 0 && value <= MAX_MILES ? value : new Problem(phrase('place.miles', { max: MAX_MILES }));
});

const filters = {
  search: orElse(line(phrase('field.search'), { max: LIMITS.search, optional: true }), ''),
  category: orElse(optionalChoice(phrase('field.category'), CATEGORIES), ''),
  location: orElse(line(phrase('field.location'), { max: LIMITS.search, optional: true }), ''),
  miles: orElse(miles, null),
};

function sort<Key extends string>(sorts: Record<Key, unknown>, fallback: NoInfer<Key>) {
  return reading(orElse(optionalChoice('sort', keysOf(sorts)), ''), (key): Key => key || fallback);
}

/** The parameters of `GET /api/tasks`, and of the lookup that mirrors it. */
export const taskSearch = z.object({
  ...filters,
  budget: orElse(optionalChoice('budget', keysOf(BUDGET_BUCKETS)), ''),
  sort: sort(SORTS, 'newest'),
});

export const peopleSearch = z.object({
  ...filters,
  language: orElse(optionalChoice(phrase('field.language-spoken'), SPOKEN_LANGUAGES), ''),
  sort: sort(PEOPLE_SORTS, 'rating'),
});

const offset = orElse(count('offset'), 0);

/** A question about rows that a device's feeds may not hold. The answer comes in the same shapes. */
export const lookupQuery = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('task'), id: id('id') }),
  z.object({ kind: z.literal('person'), id: id('id') }),
  z.object({ kind: z.literal('name'), id: id('id') }),
  z.object({ kind: z.literal('messages'), conversationId, before: count('before') }),
  z.object({ kind: z.literal('reviews'), id: id('id'), offset }),
  z.object({ kind: z.literal('notifications'), offset }),
  z.extend(taskSearch, { kind: z.literal('tasks'), creatorId: z.optional(id('creatorId')), offset }),
  z.extend(peopleSearch, { kind: z.enum(['doers', 'creators']), offset }),
]);

export type LookupQuery = z.input<typeof lookupQuery>;

export const lookupRequest = z.object({ query: lookupQuery });
