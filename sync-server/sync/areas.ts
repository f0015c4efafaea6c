import { userFeed } from '../../shared/protocol/feeds';
import type { FeedPlan } from '../../shared/protocol/protocol';
import { pointOf } from '../../shared/values/places/place';
import { prepared, type Queryable } from '../platform/database/transaction';
import { bestAreas, NO_HOME, planFeeds, type Area, type Home } from './feed-plan';

const AREAS = `from feed where name like 'area:%'`;
const HOME = `latitude, longitude, user_type as "userType", verification_status as "verificationStatus"`;

const selectAreas = prepared(`select name, task_count as "taskCount" ${AREAS} order by name`);
const selectNamed = prepared(`select name, task_count as "taskCount" from feed where name = any($1)`);
const selectHomes = prepared(`select id, ${HOME} from profile where id = any($1)`);
const selectHome = prepared(
  `select ${HOME}, (select count(*)::int ${AREAS}) as "areaCount" from profile where id = $1`,
);

export const readAreas = (db: Queryable) => selectAreas<Area>(db);

export async function readHomes(db: Queryable, userIds: string[]): Promise<Map<string, Home>> {
  const found = userIds.length ? await selectHomes<Home & { id: string }>(db, userIds) : [];
  return new Map(found.map(({ id, ...home }) => [id, home]));
}

/**
 * Plans for pulls, which read only the areas near the user. It remembers which areas there are: one is never
 * removed, so their number shows when that is out of date.
 */
export function pullPlanner(db: Queryable) {
  let known: Area[] = [];
  return async (userId: string, madeAt: number): Promise<FeedPlan> => {
    const [home] = await selectHome<Home & { areaCount: number }>(db, userId);
    const point = home && pointOf(home);
    const areas =
      point && known.length === home.areaCount
        ? await selectNamed<Area>(
            db,
            bestAreas(known, point).map(({ name }) => name),
          )
        : (known = await readAreas(db));
    return planFeeds(userId, home ?? NO_HOME, areas, madeAt);
  };
}

const selectVersions = prepared(`
  select
    (select coalesce(sum(version), 0)::float8 from feed where name like 'area:%') as areas,
    array(
      select coalesce(
        (select version from feed_row where feed = home.feed and collection = 'profiles' and id = home.id), 0
      )::float8
      from unnest($1::text[], $2::text[]) with ordinality as home(feed, id, position) order by position
    ) as homes`);

/**
 * A plan is made from the areas and its user's profile, so the sum of their versions orders that user's plans,
 * whichever process made them. Read these before what the plan is made from.
 */
export async function readPlanVersions(db: Queryable, userIds: string[]) {
  const [found] = await selectVersions<{ areas: number; homes: number[] }>(
    db,
    userIds.map(userFeed),
    userIds,
  );
  return found ?? { areas: 0, homes: [] };
}
