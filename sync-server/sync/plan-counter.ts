import { userFeed } from '../../shared/protocol/feeds';
import { prepared, type Queryable } from '../platform/database/transaction';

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
