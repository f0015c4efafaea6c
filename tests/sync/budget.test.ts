import { nanoid } from 'nanoid';
import { expect, onTestFinished, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../shared/protocol/constants';
import { tidy } from '../../sync-server/app/worker';
import { checkFeeds } from '../../sync-server/sync/check-feeds';
import { lookUp } from '../../web/http/lookup';
import { applySyncAnswer } from '../../web/replica/feeds';
import { signUp } from '../support/api-client';
import { expectFeedsToEqualPublish, expectReplicaToEqualFeeds } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile({ TASKS_ON_DEVICE: '20' });

const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

async function heldOf(device, kind) {
  const titles = (await device.views('tasks')).map(({ title }) => title.split(' '));
  return titles.flatMap(([first, n]) => (first === kind ? Number(n) : [])).sort((a, b) => a - b);
}

let cora, dev;
const ids = {};

async function post(kind, list) {
  const location = kind === 'town' ? 'Austin, TX' : 'Remote';
  for (const n of list) ids[kind + n] = (await cora.postTask({ title: `${kind} ${n}`, location })).id;
}

test('a device holds the newest tasks that fit, with the town’s cards, and follows them live', async () => {
  [cora, dev] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dev')];
  for (const person of [cora, dev]) await person.ok('PUT', '/api/users/profile', { location: 'Austin, TX' });
  await post('town', numbers(1, 20));
  const device = await deviceOf(dev);
  expect([await heldOf(device, 'town'), (await device.replica.readMeta()).plan.whole]).toEqual([
    numbers(1, 20),
    true,
  ]);

  const { frames } = await device.listen();
  await post('remote', numbers(1, 13));
  await expect
    .poll(
      async () => {
        for (const frame of frames.splice(0)) expect(await applySyncAnswer(device.replica, frame)).toBe(true);
        return heldOf(device, 'remote');
      },
      { timeout: 30_000 },
    )
    .toContain(13);

  await device.sync();
  expect([await heldOf(device, 'town'), await heldOf(device, 'remote')]).toEqual([
    numbers(11, 20),
    numbers(3, 13),
  ]);
  expect((await device.views('cards')).map(({ id }) => id)).toContain(cora.id);
  await expectReplicaToEqualFeeds(server, device);
});

test('a task stays in its slice, and one beyond the device can be looked up and asked about', async () => {
  const device = await deviceOf(dev);
  await cora.ok('PATCH', `/api/tasks/${ids.town3}`, { budget: 321 });
  await device.sync();
  expect(await heldOf(device, 'town')).not.toContain(3);

  await lookUp(device.replica, dev.fetch, { kind: 'task', id: ids.town3 });
  for (const taskId of [ids.town3, ids.town20])
    await device.queue('question.ask', { taskId, questionId: nanoid(), content: 'Is there parking?' });
  await device.sync();

  expect([await device.replica.outbox.count(), (await device.views('questions')).length]).toEqual([0, 2]);
  await expectFeedsToEqualPublish(server);
  expect(await checkFeeds(server.services)).toMatchObject({ aggregates: [], feeds: [] });
});

test('a device keeps its user’s own tasks, and those that they bid on, however old', async () => {
  const bid = await dev.placeBid(ids.town1);
  const [doer, creator] = [await deviceOf(dev), await deviceOf(cora)];
  expect(await heldOf(doer, 'town')).toEqual([1, ...numbers(11, 20)]);
  expect(await doer.views('bids')).toMatchObject([{ id: bid.id }]);
  expect(await heldOf(creator, 'town')).toEqual(numbers(1, 20));
});

test('slices that have dwindled are merged at night, and a device keeps their tasks', async () => {
  const own = await new TestServer({ TASKS_ON_DEVICE: '40' }).start();
  onTestFinished(() => own.destroy());
  const creator = await signUp(own.url, 'Cora');
  const tasks = [];
  for (const n of numbers(1, 13)) tasks.push(await creator.postTask({ title: `town ${n}` }));
  for (const [index, { id }] of tasks.entries())
    if (index % 4) await creator.ok('DELETE', `/api/tasks/${id}`);
  const device = await deviceOf(await signUp(own.url, 'Dev'));

  await tidy(own.services);
  await device.sync();

  const { feeds } = (await device.replica.readMeta()).plan;
  expect(feeds.filter((feed) => feed.startsWith('area:'))).toEqual(['area:30,-98#3', 'area:30,-98#2']);
  expect(await heldOf(device, 'town')).toEqual([1, 5, 9, 13]);
  await expectReplicaToEqualFeeds(own, device);
  await expectFeedsToEqualPublish(own);
});

test('an upgrade cuts a large feed by age, and plans the newest', async () => {
  const own = await new TestServer({ RUN_JOBS: 'false', TASKS_ON_DEVICE: '2000' }).start();
  onTestFinished(() => own.destroy());
  // The feeds alone, since real tasks are slow to post. Versions run against age.
  await own.sql(`
    drop table sliced_area;
    delete from mikro_orm_migrations where name = '0017-slices';
    insert into feed_row (feed, collection, id, aggregate, version, revision, view, digest, hash)
    select 'anywhere', collection, n, 'task:' || n, 20000 - n + 20000 * (collection = 'tasks')::int, 1,
           jsonb_build_object('id', n::text, 'createdAt', n), '', hashtext(collection || n)
    from generate_series(1, 2100) n, unnest('{tasks,questions}'::text[]) collection
    where collection = 'tasks' or n % 100 = 0;
    insert into feed_row (feed, collection, id, aggregate, version, revision, view, digest, hash)
    values ('anywhere', 'cards', 'old', 'person:old', 1, 1, '{"id": "old"}', '', 7);
    insert into feed select 'anywhere', 40000, bit_xor(hash), 2100 from feed_row`);
  await own.stop();
  await own.start(own.database);

  const creator = await signUp(own.url, 'Cora');
  const { id } = await creator.postTask({ location: 'Remote' });
  const { installationId } = await creator.ok('GET', '/api/config');
  const caller = { protocol: PROTOCOL_VERSION, installationId, userId: creator.id };
  const { plan } = await creator.ok('POST', '/api/sync/pull', { ...caller, cursors: [] });
  expect(
    await own.sql(
      `select collection, count(*)::int, min((view->>'createdAt')::float8) as oldest from feed_row
       where feed = any($1) and feed like '%anywhere%' and id <> all($2) group by 1 order by 1`,
      [plan.feeds, [id, creator.id]],
    ),
  ).toEqual([
    { collection: 'cards', count: 1, oldest: null },
    { collection: 'questions', count: 11, oldest: 1100 },
    { collection: 'tasks', count: 1100, oldest: 1001 },
  ]);
  expect(
    await own.sql(`select feed from feed_row where id = $1 and feed like 'anywhere%' group by 1`, [id]),
  ).toEqual([{ feed: 'anywhere#2' }]);
  expect(
    await own.sql(`select name, checksum, task_count::bigint from feed except
      select feed, bit_xor(hash), count(*) filter (where collection = 'tasks') from feed_row group by 1`),
  ).toEqual([]);
});
