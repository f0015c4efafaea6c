import { isUserFeed, userFeed } from '../../shared/protocol/feeds';
import { prepared, type Queryable } from '../platform/database/transaction';
import { Batch } from './batch';
import type { FeedChange } from './feed-diff';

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
