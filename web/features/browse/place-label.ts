import type { Placed, Point } from '../../../shared/places/place';
import { milesFrom } from '../../../shared/places/place-filter';

/** Distances are between town centres, so "0 mi" would promise more than is known. */
export function placeLabel(place: Placed, origin: Point | null): string {
  const miles = milesFrom(origin, place);
  if (miles === null) return place.location;
  const distance =
    miles === 0 ? 'in town' : `${Math.max(1, Math.round(miles)).toLocaleString('en-US')}\u00a0mi`;
  return `${place.location} · ${distance}`;
}
