import { aggregateKey, type Aggregate } from '../../shared/kernel/aggregate';
import { publish, type RowSet } from '../../shared/kernel/row-set';
import { isOnRequest, isUserFeed, userFeed } from '../../shared/protocol/feeds';
import { prepared, type Queryable } from '../platform/database/transaction';
import { Batch } from './batch';
import { diffFeeds, type FeedChange, type StoredSummary } from './feed-diff';
import { audienceOf, inSlices, isSlice, sliceOf, type Slicing } from './slices';

const selectStored = prepared(`
  select (select coalesce(json_object_agg(name, newest), '{}') from sliced_area) as newest, coalesce(json_agg(r), '[]') as rows
  from (select feed, collection, id, aggregate, revision, digest, hash from feed_row where aggregate = any($1)) r`);

// One sorted upsert takes the feeds' locks without deadlock, and holds them to the commit, so a feed's
// versions become visible in order.
const upsertChanges = prepared(`
  with change as (
    select * from rows from (jsonb_to_recordset($1) as (
      feed text, collection text, id text, aggregate text, revision int,
      view jsonb, digest text, hash int, "checksumDelta" int, "taskDelta" int
    )) with ordinality
  ), head as (
    insert into feed (name, version, checksum, task_count)
    select feed, count(*), bit_xor("checksumDelta"), sum("taskDelta") from change group by feed order by feed
    on conflict (name) do update set
      version = feed.version + excluded.version,
      checksum = feed.checksum # excluded.checksum,
      task_count = feed.task_count + excluded.task_count
    returning name, version, task_count
  ), written as (
    insert into feed_row (feed, collection, id, aggregate, version, revision, view, digest, hash, removed_at)
    select feed, collection, id, aggregate,
           head.version + 1 - row_number() over (partition by feed order by ordinality desc),
           revision, view, digest, hash, case when view is null then now() end
    from change join head on head.name = change.feed
    on conflict (feed, collection, id) do update set
      (aggregate, version, revision, view, digest, hash, removed_at) = (excluded.aggregate, excluded.version,
        excluded.revision, excluded.view, excluded.digest, excluded.hash, excluded.removed_at)
  )
  select name from head
  where task_count >= $2 and name in (select feed from change where "taskDelta" > 0) order by name
`);

// After the feeds' locks, and in their order.
const startSlice = prepared(`
  insert into sliced_area (name, newest) values ($1, $2)
  on conflict (name) do update set newest = greatest(sliced_area.newest, excluded.newest)`);

interface Stored extends Slicing {
  rows: StoredSummary[];
}

export async function readStored(db: Queryable, aggregates: Aggregate[]): Promise<Stored> {
  const [stored] = await selectStored<Stored>(db, aggregates.map(aggregateKey));
  return stored ?? { rows: [], newest: {} };
}

export function feedChanges(rows: RowSet, aggregates: Aggregate[], stored: Stored): FeedChange[] {
  return aggregates.flatMap((aggregate) => {
    const key = aggregateKey(aggregate);
    const before = stored.rows.filter((row) => row.aggregate === key);
    const published = publish(rows, aggregate).filter(({ feed }) => !isOnRequest(feed));
    return diffFeeds(key, before, inSlices(published, before, stored));
  });
}

/** A slice that this fills takes no more tasks. */
export async function writeFeedChanges(
  db: Queryable,
  changes: FeedChange[],
  sliceSize: number,
): Promise<void> {
  if (!changes.length) return;
  const full = await upsertChanges<{ name: string }>(db, JSON.stringify(changes), sliceSize);
  for (const { name } of full) if (isSlice(name)) await startSlice(db, audienceOf(name), sliceOf(name) + 1);
}

// In the order in which `writeFeedChanges` takes the same locks. They keep the versions still until it runs.
const lockFeeds = prepared(`
  insert into feed (name, version, checksum, task_count)
  select name, 0, 0, 0 from unnest($1::text[]) as name order by name
  on conflict (name) do update set version = feed.version returning name, version::float8`);

const keyOf = ({ collection, id }: FeedChange) => `${collection}:${id}`;

/**
 * Tells each pushed mutation the versions that its device has to reach. Returns whether any was told. Most are not,
 * since their actor's feed carries all their rows, and they cost no statement.
 */
export async function tellMadeVersions(db: Queryable, batch: Batch, changes: FeedChange[]): Promise<boolean> {
  const inPublic = changes.filter(({ feed }) => !isUserFeed(feed));
  const waiting = batch.pushed.flatMap(({ actorId, keys, onPublished }) => {
    const isOwn = (key: string) =>
      changes.some((one) => one.feed === userFeed(actorId) && keyOf(one) === key);
    const feeds = inPublic
      .filter((one) => keys.includes(keyOf(one)) && !isOwn(keyOf(one)))
      .map(({ feed }) => feed);
    return feeds.length ? { feeds, onPublished } : [];
  });
  if (!waiting.length) return false;

  const heads = await lockFeeds<{ name: string; version: number }>(db, [
    ...new Set(changes.map(({ feed }) => feed)),
  ]);
  const made = heads.map(
    ({ name, version }) => [name, version + changes.filter(({ feed }) => feed === name).length] as const,
  );
  for (const { feeds, onPublished } of waiting)
    onPublished(Object.fromEntries(made.filter(([name]) => feeds.includes(name))));
  return true;
}
