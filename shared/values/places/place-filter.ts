import { fold } from '../input/fold';
import { isRemote, milesBetween, pointOf, REMOTE, type FindPlace, type Placed, type Point } from './place';

export const MAX_MILES = 100;

export interface PlaceFilter {
  /** Folded. A place must contain one of them, unless there are none. */
  texts: string[];
  /** Folded. The boroughs and neighbourhoods of the typed town, which pass whatever the texts are. */
  parts: ReadonlySet<string>;
  /** Where distances are measured from: the typed town if it is known, and otherwise the user's own. */
  origin: Point | null;
  miles: number | null;
}

/** With a distance, a known town is the centre of a circle. Without one, it is matched as text and by its parts. */
export function placeFilter(
  { location, miles }: { location: string; miles: number | null },
  home: Point | null,
  findPlace: FindPlace | undefined,
): PlaceFilter {
  const typed = location.trim();
  const match = typed ? findPlace?.(typed) : undefined;
  const town = match?.kind === 'found' ? match : undefined;
  const origin = town?.point ?? home;
  const isCentre = town && miles;
  const spellings = isCentre ? [] : [typed, town?.label ?? '', match?.kind === 'remote' ? REMOTE : ''];
  const meant = match?.kind === 'ambiguous' ? match.options.map((label) => findPlace?.(label)) : [match];
  const parts = isCentre ? [] : meant.flatMap((each) => (each?.kind === 'found' ? each.parts : []));
  return {
    texts: [...new Set(spellings.filter(Boolean).map(fold))],
    parts: new Set(parts.map(fold)),
    origin,
    miles: origin ? miles : null,
  };
}

/** Null for remote work and unknown places, and when there is nowhere to measure from. */
export function milesFrom(origin: Point | null, place: Placed): number | null {
  const point = pointOf(place);
  return origin && point && milesBetween(origin, point);
}

/** Remote work is within any distance of anywhere, and a place that was not found is near nothing. */
export const isWithin = (miles: number, origin: Point | null, place: Placed) =>
  isRemote(place) || (milesFrom(origin, place) ?? Infinity) <= miles;

export function isInPlace(filter: PlaceFilter, place: Placed, locationText: string): boolean {
  const { texts, parts } = filter;
  if (texts.length && !parts.has(locationText) && !texts.some((text) => locationText.includes(text)))
    return false;
  return filter.miles === null || isWithin(filter.miles, filter.origin, place);
}

/** For sorting the highest first: the nearest, and then whatever has no distance. */
export const nearness = (origin: Point | null, place: Placed) =>
  -(milesFrom(origin, place) ?? Number.MAX_SAFE_INTEGER);
