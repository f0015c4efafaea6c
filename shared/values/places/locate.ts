import { invalid, type Refused } from '../refusals/refusal';
import { phrase } from '../words/phrase';
import { REMOTE, type FindPlace, type Placed } from './place';
import { looksLikeStreetAddress } from './street-address';

const NEEDS_TOWN = phrase('place.needs-town');

/**
 * What is public of a typed place: the gazetteer's own name for it, and nothing that was typed with it. Text in
 * which no place is found is kept as typed, unless it could lead to a door.
 */
export function locate(typed: string, findPlace: FindPlace): Placed | Refused {
  const match = findPlace(typed);
  if (match.kind === 'found') return { location: match.label, ...match.point };
  if (match.kind === 'ambiguous') {
    return invalid({ location: phrase('place.ambiguous', { towns: match.options.join('; ') }) });
  }
  if (match.kind === 'unknown' && looksLikeStreetAddress(typed)) return invalid({ location: NEEDS_TOWN });
  return { location: match.kind === 'remote' ? REMOTE : typed, latitude: null, longitude: null };
}
