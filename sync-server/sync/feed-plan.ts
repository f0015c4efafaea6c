import { isVerifiedCreator, type Profile } from '../../shared/people/profile';
import { milesBetween, pointOf } from '../../shared/places/place';
import { ANYWHERE, areaFeed, centreOf, userFeed, VERIFIED_CREATORS } from '../../shared/sync/feeds';
import { MAX_FEEDS, type FeedPlan } from '../../shared/sync/protocol';
import { prepared, type Queryable } from '../db/transaction';

export const TASKS_ON_DEVICE = 10_000;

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

const selectAreas = prepared(`select name, task_count as "taskCount" from feed where name like 'area:%'`);
const selectHome = prepared(`
  select latitude, longitude, user_type as "userType", verification_status as "verificationStatus"
  from profile where id = $1
`);

export const readAreas = (db: Queryable) => selectAreas<Area>(db);

export async function readHome(db: Queryable, userId: string): Promise<Home> {
  const [home] = await selectHome<Home>(db, userId);
  return home ?? NO_HOME;
}

/** The user's own feed and cell, `anywhere`, and then the nearest areas (or the busiest) that fit the budget. */
export function planFeeds(userId: string, home: Home, areas: Area[], madeAt: number): FeedPlan {
  const point = pointOf(home);
  const rank = (area: Area) => (point ? milesBetween(point, centreOf(area.name)) : -area.taskCount);
  const feeds = new Set([userFeed(userId), areaFeed(home), ANYWHERE]);
  if (isVerifiedCreator(home)) feeds.add(VERIFIED_CREATORS);
  const others = areas
    .filter((area) => !feeds.has(area.name))
    .map((area) => ({ ...area, rank: rank(area) }))
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name));

  let tasks = areas.find((area) => feeds.has(area.name))?.taskCount ?? 0;
  for (const area of others) {
    if (feeds.size >= MAX_FEEDS || (tasks > 0 && tasks + area.taskCount > TASKS_ON_DEVICE)) break;
    tasks += area.taskCount;
    feeds.add(area.name);
  }
  return { feeds: [...feeds], whole: others.every((area) => feeds.has(area.name)), madeAt };
}
