import { userFeed } from '../../shared/protocol/feeds';
import type { Cursor, FeedPlan } from '../../shared/protocol/protocol';
import { pointOf, type Point } from '../../shared/values/places/place';
import { prepared, type Queryable } from '../platform/database/transaction';
import { areasOf, nearestAreas, NO_HOME, planFeeds, type Area, type Home, type Slice } from './feed-plan';

const SLICES = `from feed where name like 'area:%' or name like 'anywhere%'`;
const HOME = `latitude, longitude, user_type as "userType", verification_status as "verificationStatus"`;

const selectSlices = prepared(`select name, task_count as "taskCount" ${SLICES} order by name`);
const selectNamed = prepared(`select name, task_count as "taskCount" from feed where name = any($1)`);
const selectHomes = prepared(`select id, ${HOME} from profile where id = any($1)`);
const selectHome = prepared(
  `select ${HOME}, (select count(*)::int ${SLICES}) as "sliceCount" from profile where id = $1`,
);

export const readAreas = async (db: Queryable) => areasOf(await selectSlices<Slice>(db));

export async function readHomes(db: Queryable, userIds: string[]): Promise<Map<string, Home>> {
  const found = userIds.length ? await selectHomes<Home & { id: string }>(db, userIds) : [];
  return new Map(found.map(({ id, ...home }) => [id, home]));
}

/**
 * Plans for pulls, which read only the areas near the user. It remembers which slices there are: one is never
 * removed, so their number shows when that is out of date.
 */
export function pullPlanner(db: Queryable, budget: number) {
  let known = { areas: [] as Area[], sliceCount: 0 };
  async function readNear(point: Point | null, sliceCount: number) {
    if (point && known.sliceCount === sliceCount) {
      const names = nearestAreas(known.areas, point).flatMap(({ slices }) => slices.map(({ name }) => name));
      return areasOf(await selectNamed<Slice>(db, names));
    }
    known = { areas: await readAreas(db), sliceCount };
    return known.areas;
  }
  return async (userId: string, cursors: Cursor[], madeAt: number): Promise<FeedPlan> => {
    const [home = { ...NO_HOME, sliceCount: 0 }] = await selectHome<Home & { sliceCount: number }>(
      db,
      userId,
    );
    const areas = await readNear(pointOf(home), home.sliceCount);
    return planFeeds({ userId, home, held: cursors.map(({ feed }) => feed) }, areas, budget, madeAt);
  };
}

const selectVersions = prepared(`
  select
    (select coalesce(sum(version), 0)::float8 ${SLICES}) as areas,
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
