import { expect } from 'vitest';
import { publish } from '../../shared/model/publish';
import { isOnRequest } from '../../shared/sync/feeds';
import { createRowStore } from '../../sync-server/db/row-store';
import { PUBLISHED_AGGREGATES } from '../../sync-server/sync/republish';
import { COLLECTIONS } from '../../web/store/schema';
import { catchUp } from '../../web/sync/exchange';
import type { TestDevice } from './test-device';
import type { TestServer } from './test-server';

const byFeedRow = (rows) =>
  Object.fromEntries(rows.map((row) => [`${row.feed} ${row.collection} ${row.id}`, row.view]));

export async function expectFeedsToEqualPublish(server: TestServer) {
  await server.jobsDone();
  const aggregates = await server.sql(PUBLISHED_AGGREGATES);
  const { orm, pool } = server.services.database;
  const rows = await createRowStore(orm.getMetadata()).read(pool, aggregates);
  const published = aggregates
    .flatMap((aggregate) => publish(rows, aggregate))
    .filter(({ feed }) => !isOnRequest(feed));

  expect(byFeedRow(await server.sql('select * from feed_row where view is not null'))).toEqual(
    byFeedRow(published),
  );
  expect(await server.sql('select name, checksum, task_count from feed order by 1')).toEqual(
    await server.sql(`
      select feed as name, bit_xor(hash) as checksum,
             (count(view) filter (where collection = 'tasks'))::int as task_count
      from feed_row group by 1 order by 1`),
  );
}

/** Jobs go on changing the feeds after a push, so it waits for them and pulls once more. */
export async function expectReplicaToEqualFeeds(server: TestServer, { replica, client }: TestDevice) {
  await server.jobsDone();
  await catchUp(replica, client.fetch);
  const { plan } = await replica.readMeta();
  const expected = await server.sql('select * from feed_row where view is not null and feed = any($1)', [
    plan.feeds,
  ]);
  const held = [];
  for (const collection of COLLECTIONS) {
    for (const { id, view, copies, waiting, cached } of await replica.rows(collection).toArray()) {
      expect(waiting).toBeUndefined();
      const feeds = Object.keys(copies);
      // Comparing the view that screens read, under each feed that holds it, also finds a wrong winner.
      held.push(
        ...(feeds.length || cached ? feeds : ['no feed']).map((feed) => ({ feed, collection, id, view })),
      );
    }
  }
  expect(byFeedRow(held)).toEqual(byFeedRow(expected));
}

/** Stated without `publish`, so that a mistake there does not hide itself. */
export async function expectNothingPrivateOn(server: TestServer, device: TestDevice) {
  const me = device.client.id;
  const ids = async (sql) => new Set((await server.sql(sql, [me])).map(({ id }) => id));
  const allowed = {
    profiles: new Set([me]),
    bids: await ids(
      'select b.id from bid b join task t on t.id = b.task_id where $1 in (b.doer_id, t.creator_id)',
    ),
    agreements: await ids('select id from agreement where $1 in (creator_id, doer_id)'),
    conversations: await ids('select id from conversation where $1 in (first_id, second_id)'),
    messages: await ids('select id from message where $1 in (sender_id, receiver_id)'),
    tasks: await ids(
      'select id from task where invited_doer_id is null or $1 in (creator_id, invited_doer_id)',
    ),
    addresses: await ids(`
      select id from task where creator_id = $1
      union select task_id from agreement where doer_id = $1 and status = 'live'`),
    reviews: await ids('select id from review where reviewer_id = $1 or (reviewee_id = $1 and revealed)'),
    notifications: await ids(
      'select id from notification where user_id = $1 and actor_id is distinct from $1',
    ),
    questions: await ids(
      'select q.id from question q join task t on t.id = task_id where invited_doer_id is null or $1 in (creator_id, invited_doer_id)',
    ),
    proofs: await ids(
      'select p.id from proof p join agreement a on a.id = agreement_id where $1 in (creator_id, doer_id)',
    ),
    turns: await ids('select u.id from turn u join task t on t.id = task_id where creator_id = $1'),
    series: await ids('select id from series where creator_id = $1'),
    replicas: await ids('select id from replica where user_id = $1'),
    taskEvents: await ids(`
      select e.id from task_event e join task t on t.id = e.task_id
      where $1 in (t.creator_id, t.invited_doer_id) or exists (
        select from bid b where b.task_id = t.id and b.doer_id = $1 and b.id = coalesce(e.bid_id, b.id))`),
  };
  for (const [collection, visible] of Object.entries(allowed)) {
    const leaked = (await device.views(collection)).filter(({ id }) => !visible.has(id));
    expect(leaked, collection).toEqual([]);
  }
}

export async function expectRulesToHold(server: TestServer) {
  await server.jobsDone();
  const broken = await server.sql(`
    select 'a pending bid on a task that is not open' as fault, b.id from bid b join task t on t.id = b.task_id
      where b.status = 'pending' and t.status <> 'open'
    union all select 'not exactly one hire', t.id from task t
      where (select count(*) from bid where task_id = t.id and status = 'accepted')
        <> (t.status in ('assigned', 'active', 'completed'))::int
    union all select 'an accepted bid without its agreement', b.id from bid b left join agreement a on a.id = b.id
      where b.status = 'accepted' and a.id is null
    union all select 'a rating that is not the sum of revealed reviews', p.id from profile p
      where (rating_total, review_count)
        <> (select coalesce(sum(rating), 0), count(*) from review where reviewee_id = p.id and revealed and not removed)
    union all select 'a fee that is not on the agreed amount', id from agreement
      where fee <> round((offer->>'amount')::numeric * fee_percent::numeric / 100)
    union all select 'a dispute that can still complete by itself', id from agreement
      where disputed_at is not null and (completes_at is not null or status <> 'live')
    union all select 'a gap in a thread', conversation_id from message group by 2 having count(*) <> max(position)`);
  expect(broken).toEqual([]);
}
