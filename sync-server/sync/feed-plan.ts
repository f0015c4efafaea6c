import { isVerifiedCreator, type Profile } from '../../shared/domain/people/profile';
import { ANYWHERE, areaFeed, centreOf, userFeed, VERIFIED_CREATORS } from '../../shared/protocol/feeds';
import { MAX_FEEDS, type FeedPlan } from '../../shared/protocol/protocol';
import { milesBetween, pointOf, type Point } from '../../shared/values/places/place';

const TASKS_ON_DEVICE = 10_000;

export interface Area {
  name: string;
  taskCount: number;
}

/** What of a user decides their feeds. */
export type Home = Pick<Profile, 'latitude' | 'longitude' | 'userType' | 'verificationStatus'>;

export const NO_HOME: Home = {
  latitude: null,
  longitude: null,
  userType: 'both',
  verificationStatus: 'none',
};

const centres = new Map<string, Point>();

function centre(name: string): Point {
  let found = centres.get(name);
  if (!found) centres.set(name, (found = centreOf(name)));
  return found;
}

/** In order, and one more than a plan can hold. Sorting bare numbers first spares sorting a whole country's areas. */
export function bestAreas(areas: Area[], point: Point | null): Area[] {
  const ranks = areas.map((area) => (point ? milesBetween(point, centre(area.name)) : -area.taskCount));
  const worst = new Float64Array(ranks).sort()[MAX_FEEDS] ?? Infinity;
  const best: { area: Area; rank: number }[] = [];
  areas.forEach((area, index) => {
    const rank = ranks[index] ?? Infinity;
    if (rank <= worst) best.push({ area, rank });
  });
  return best.sort((a, b) => a.rank - b.rank || (a.area.name < b.area.name ? -1 : 1)).map(({ area }) => area);
}

/** The user's own feed and cell, `anywhere`, and then the nearest areas (or the busiest) that fit the budget. */
export function planFeeds(userId: string, home: Home, areas: Area[], madeAt: number): FeedPlan {
  const feeds = new Set([userFeed(userId), areaFeed(home), ANYWHERE]);
  if (isVerifiedCreator(home)) feeds.add(VERIFIED_CREATORS);
  const others = bestAreas(areas, pointOf(home)).filter((area) => !feeds.has(area.name));

  let tasks = areas.find((area) => feeds.has(area.name))?.taskCount ?? 0;
  for (const area of others) {
    if (feeds.size >= MAX_FEEDS || (tasks > 0 && tasks + area.taskCount > TASKS_ON_DEVICE)) break;
    tasks += area.taskCount;
    feeds.add(area.name);
  }
  return { feeds: [...feeds], whole: areas.every((area) => feeds.has(area.name)), madeAt };
}
