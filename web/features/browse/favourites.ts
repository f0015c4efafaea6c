import type { Card } from '../../../shared/domain/people/card';
import { mayBid } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import type { PeopleQuery } from '../../../shared/domain/search/people';
import { fold } from '../../../shared/values/input/fold';
import { asTyped, hasWords, soughtIn } from '../../../shared/values/search/search';

export type Favourite = Profile['favourites'][number];

/** The favourites among the cards found, then those with no doer's card here. Only a search can match a bare name. */
export function onlyFavourites(
  favourites: Favourite[],
  held: Card[],
  found: Card[],
  query: PeopleQuery,
): (Card | Favourite)[] {
  const ids = new Set(favourites.map(({ id }) => id));
  const carded = new Set(held.filter(mayBid).map(({ id }) => id));
  const words = soughtIn(query.search, asTyped);
  const named = favourites.filter(({ id, name }) => !carded.has(id) && hasWords(fold(name), words));
  return [
    ...found.filter(({ id }) => ids.has(id)),
    ...(query.category || query.location || query.language ? [] : named),
  ];
}
