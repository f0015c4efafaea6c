import type { Placed, Point } from '../../../shared/places/place';
import { milesFrom } from '../../../shared/places/place-filter';

/** Distances are between town centres, so "0 mi" would promise more than is known. */
export function placeLabel(place: Placed, origin: Point | null): string {
  const miles = milesFrom(origin, place);
  if (!miles) return place.location;
  return `${place.location} · ${Math.max(1, Math.round(miles)).toLocaleString('en-US')}\u00a0mi`;
}
