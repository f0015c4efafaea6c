import { pointOf, type Placed, type Point } from '../values/places/place';

export const userFeed = (userId: string) => `user:${userId}`;

export const isUserFeed = (feed: string) => feed.startsWith('user:');

export const ANYWHERE = 'anywhere';

/** Holds the cards of limited profiles. */
export const VERIFIED_CREATORS = 'verified-creators';

/** The public feed for a place: its 1° cell, or `anywhere` when it has no coordinates. */
export function areaFeed(place: Omit<Placed, 'location'>): string {
  const point = pointOf(place);
  return point ? `area:${Math.floor(point.latitude)},${Math.floor(point.longitude)}` : ANYWHERE;
}

export const isAreaFeed = (feed: string) => feed.startsWith('area:');

export function centreOf(feed: string): Point {
  const [latitude = 0, longitude = 0] = feed.slice('area:'.length).split(',').map(Number);
  return { latitude: latitude + 0.5, longitude: longitude + 0.5 };
}

/** The same audience as the feed, but neither stored nor streamed: the view is read when asked for. */
export const onRequest = (feed: string) => `ask:${feed}`;

export const isOnRequest = (feed: string) => feed.startsWith('ask:');

export interface Viewer {
  id: string;
  verifiedCreator: boolean;
}

/** Whether a signed-in user may see what is published to a feed. Sync and REST both ask here. */
export function mayRead(feed: string, viewer: Viewer): boolean {
  const audience = feed.replace(/^ask:/, '');
  if (audience === VERIFIED_CREATORS) return viewer.verifiedCreator;
  return audience === userFeed(viewer.id) || audience === ANYWHERE || isAreaFeed(audience);
}
