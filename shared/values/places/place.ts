export interface Point {
  latitude: number;
  longitude: number;
}

export const REMOTE = 'Remote';

export type PlaceMatch =
  /**
   * It spreads about `reach` miles, and `parts` are the labels of its boroughs and neighbourhoods. `rest` holds the words
   * that were typed with it, folded, when there are any.
   */
  | { kind: 'found'; label: string; point: Point; reach: number; parts: readonly string[]; rest?: string[] }
  | { kind: 'remote' }
  | { kind: 'ambiguous'; options: string[] }
  | { kind: 'unknown' }
  /** There is no gazetteer to ask. */
  | { kind: 'unread' };

export type FindPlace = (text: string) => PlaceMatch;

/** The coordinates are a town's, never an address's. They are null for remote work and unknown places. */
export interface Placed {
  location: string;
  latitude: number | null;
  longitude: number | null;
}

export function pointOf({ latitude, longitude }: Omit<Placed, 'location'>): Point | null {
  return latitude === null || longitude === null ? null : { latitude, longitude };
}

export const isRemote = ({ location }: Pick<Placed, 'location'>) => location === REMOTE;

export const EARTH_RADIUS_MILES = 3958.8;

export function milesBetween(a: Point, b: Point): number {
  const radians = Math.PI / 180;
  const halfChord =
    Math.sin(((b.latitude - a.latitude) * radians) / 2) ** 2 +
    Math.cos(a.latitude * radians) *
      Math.cos(b.latitude * radians) *
      Math.sin(((b.longitude - a.longitude) * radians) / 2) ** 2;
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.min(1, Math.sqrt(halfChord)));
}

/** For previews, which keep a place as typed. The server's verdict brings its name and coordinates. */
export const withoutGazetteer: FindPlace = () => ({ kind: 'unread' });
