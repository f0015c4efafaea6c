import type { Gazetteer } from '../../../shared/values/places/gazetteer';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { locate } from '../../../shared/values/places/locate';
import type { Placed } from '../../../shared/values/places/place';
import { invalid, isRefused, type Refused } from '../../../shared/values/refusals/refusal';
import { previewPlacesWith } from '../../replica/preview-places';
import { said } from '../../words/said';
import { t } from '../../words/t';

/** After this long without the gazetteer, the work is queued and the server finds the place. */
const PATIENCE_MS = 700;

const questioned = new Set<string>();

/** True only the first time: sending the same thing again is insisting on it. */
export const isNewQuestion = (about: string) => !questioned.has(about) && Boolean(questioned.add(about));

const gazetteerIfQuick = () =>
  Promise.race([
    loadGazetteer().catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);

/** Empty, or a sentence with a space before it. */
export function didYouMean(typed: string, { guess }: Gazetteer): string {
  const guesses = guess(typed, null);
  return guesses.length
    ? ` ${t('Did you mean {towns}?', { towns: guesses.reduce((first, second) => t('{first} or {second}', { first, second })) })}`
    : '';
}

/** The public name of a typed place, or what must be asked about it first. */
function nameOf(typed: string, gazetteer: Gazetteer): Placed | Refused {
  const place = locate(typed, gazetteer.find);
  if (gazetteer.find(typed).kind !== 'unknown') return place;
  if (isRefused(place))
    return invalid({ location: said(place.refusal.message) + didYouMean(typed, gazetteer) });
  if (!isNewQuestion(typed)) return place;
  const notFound = t('“{typed}” was not found, so it would be near nothing.', { typed });
  return invalid({
    location: `${notFound}${didYouMean(typed, gazetteer)} ${t('To keep it as typed, send the form again.')}`,
  });
}

/** Asks "which Springfield?" now, rather than after the round trip. Null when it is left to the server. */
export async function checkPlace(location: string | null | undefined) {
  const typed = location?.trim();
  const gazetteer = typed ? await gazetteerIfQuick() : null;
  if (!typed || !gazetteer) return null;
  previewPlacesWith(gazetteer.find);
  const place = nameOf(typed, gazetteer);
  return isRefused(place) ? place : { typed, place, find: gazetteer.find };
}

/** For a form that calls the server itself. */
export async function questionAbout(location: string): Promise<Refused | null> {
  const found = await checkPlace(location);
  return found && isRefused(found) ? found : null;
}
