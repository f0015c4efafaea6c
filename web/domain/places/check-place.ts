import { isLeftBehind } from '../../../shared/domain/tasks/address';
import type { NamedInput } from '../../../shared/registry/mutations';
import type { Gazetteer } from '../../../shared/values/places/gazetteer';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { locate } from '../../../shared/values/places/locate';
import type { Placed } from '../../../shared/values/places/place';
import { contradicts, remainderOf } from '../../../shared/values/places/remainder';
import { invalid, isRefused, type Refused } from '../../../shared/values/refusals/refusal';
import { previewPlacesWith } from '../../replica/preview-places';

/** After this long without the gazetteer, the work is queued and the server finds the place. */
const PATIENCE_MS = 700;

/** Unknown places, and streets in other towns, that the user has been told about. Sending one again is insisting on it. */
const questioned = new Set<string>();

const gazetteerIfQuick = () =>
  Promise.race([
    loadGazetteer().catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);

export function didYouMean(typed: string, { guess }: Gazetteer): string {
  const guesses = guess(typed, null);
  return guesses.length ? ` Did you mean ${guesses.join(' or ')}?` : '';
}

/** The public name of a typed place, or what must be asked about it first. */
function nameOf(typed: string, gazetteer: Gazetteer): Placed | Refused {
  const place = locate(typed, gazetteer.find);
  if (gazetteer.find(typed).kind !== 'unknown') return place;
  if (isRefused(place)) return invalid({ location: place.refusal.message + didYouMean(typed, gazetteer) });
  if (questioned.has(typed)) return place;
  questioned.add(typed);
  return invalid({
    location: `“${typed}” was not found, so it would be near nothing.${didYouMean(typed, gazetteer)} To keep it as typed, send the form again.`,
  });
}

/** For a form that calls the server itself. */
export async function questionAbout(location: string): Promise<Refused | null> {
  const typed = location.trim();
  const gazetteer = typed ? await gazetteerIfQuick() : null;
  const place = gazetteer && nameOf(typed, gazetteer);
  return place && isRefused(place) ? place : null;
}

/** Asks "which Springfield?" now, rather than after the round trip. */
export async function checkPlace(work: NamedInput): Promise<NamedInput | Refused> {
  const typed = 'location' in work.input ? work.input.location?.trim() : '';
  const gazetteer = typed ? await gazetteerIfQuick() : null;
  if (!typed || !gazetteer) return work;
  previewPlacesWith(gazetteer.find);
  const place = nameOf(typed, gazetteer);
  if (isRefused(place)) return place;

  const remainder = work.name !== 'profile.edit' && remainderOf(typed, gazetteer.find);
  const street = 'streetAddress' in work.input ? work.input.streetAddress?.trim() : '';
  const elsewhere = street && isLeftBehind(street, { location: '' }, place, gazetteer.find);
  if (elsewhere && !questioned.has(street + typed)) {
    questioned.add(street + typed);
    return invalid({
      streetAddress: `This street is not in ${place.location}. Change it, or send the form again to keep it.`,
    });
  }
  if (!remainder) return { ...work, input: { ...work.input, location: place.location } } as NamedInput;
  // The rule moves the street to the private address, so it must get the location as typed.

  return street && contradicts(remainder, street)
    ? invalid({ streetAddress: `The location names another street: “${typed}”. Remove one of the two.` })
    : work;
}
