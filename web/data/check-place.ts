import type { NamedInput } from '../../shared/model/mutations';
import { isRefused, type Refused } from '../../shared/model/refusal';
import { loadGazetteer } from '../../shared/places/load-gazetteer';
import { locate } from '../../shared/places/locate';
import { looksLikeStreetAddress } from '../../shared/places/street-address';

/** After this long without the gazetteer, the work is queued and the server finds the place. */
const PATIENCE_MS = 700;

/** Asks "which Springfield?" now, rather than after the round trip. */
export async function checkPlace(work: NamedInput): Promise<NamedInput | Refused> {
  if (!('location' in work.input) || !work.input.location) return work;
  // The server moves the street to the private address, so it must get it as typed.
  if (work.name !== 'profile.edit' && looksLikeStreetAddress(work.input.location)) return work;
  const gazetteer = await Promise.race([
    loadGazetteer().catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  const place = gazetteer && locate(work.input.location, gazetteer.find);
  if (!place) return work;
  return isRefused(place)
    ? place
    : ({ ...work, input: { ...work.input, location: place.location } } as NamedInput);
}
