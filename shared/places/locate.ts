import { invalid, type Refused } from '../model/refusal';
import { REMOTE, type FindPlace, type Placed } from './place';

/** A place that the gazetteer does not know is kept as typed. */
export function locate(typed: string, findPlace: FindPlace): Placed | Refused {
  const match = findPlace(typed);
  if (match.kind === 'found') return { location: match.label, ...match.point };
  if (match.kind === 'ambiguous') {
    return invalid({ location: `Which one do you mean? Add the state: ${match.options.join('; ')}.` });
  }
  return { location: match.kind === 'remote' ? REMOTE : typed, latitude: null, longitude: null };
}
