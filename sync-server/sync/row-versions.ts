import { isVerifiedCreator } from '../../shared/domain/people/profile';
import { aggregateKey, type Aggregate } from '../../shared/kernel/aggregate';
import type { Collection } from '../../shared/kernel/names';
import { mayRead, VERIFIED_CREATORS } from '../../shared/protocol/feeds';
import type { RowVersion } from '../../shared/protocol/protocol';
import { prepared, type Queryable } from '../platform/database/transaction';
import { readHomes } from './areas';
import { audienceOf } from './slices';

const selectVersions = prepared(`
  select feed, collection, id, version::float8 from feed_row
  where aggregate = any($1) and collection = any($2) and view is not null`);

/** Where these aggregates' rows stand in the feeds that a user may read. Read it before the views. */
export async function readRowVersions(
  db: Queryable,
  id: string,
  aggregates: Aggregate[],
  collections: Collection[],
): Promise<RowVersion[]> {
  const found = await selectVersions<RowVersion>(db, aggregates.map(aggregateKey), collections);
  const limited = found.some(({ feed }) => feed === VERIFIED_CREATORS);
  const home = (await readHomes(db, limited ? [id] : [])).get(id);
  const viewer = { id, verifiedCreator: Boolean(home && isVerifiedCreator(home)) };
  return found.filter(({ feed }) => mayRead(audienceOf(feed), viewer));
}
