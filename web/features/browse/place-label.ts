import { isRemote, pointOf, type Placed, type Point } from '../../../shared/values/places/place';
import { milesFrom } from '../../../shared/values/places/place-filter';
import { grouped } from '../../ui/grouped';
import { placeName } from '../../words/names';
import { t } from '../../words/t';

/** Distances are between town centres, so "0 mi" would promise more than is known. */
export function placeLabel(place: Placed, origin: Point | null): string {
  if (!pointOf(place) && !isRemote(place)) return `${place.location} · ${t('distance\u00a0unknown')}`;
  const miles = milesFrom(origin, place);
  if (!miles) return placeName(place.location);
  return `${place.location} · ${t('{miles}\u00a0mi', { miles: grouped(Math.max(1, Math.round(miles))) })}`;
}
