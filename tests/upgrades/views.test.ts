import pg from 'pg';
import { expect, test } from 'vitest';
import { fingerprint } from '../../sync-server/sync/feed-diff';
import { signUp } from '../support/api-client';
import { expectFeedsToEqualPublish, expectReplicaToEqualFeeds } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

/** Leaves the feeds sound, but as a release whose tasks had `about` for `description` would have. */
async function publishAsBefore() {
  for (const { feed, id, view } of await server.sql(`select * from feed_row where collection = 'tasks'`)) {
    const { description, ...rest } = view;
    const older = { ...rest, about: description };
    const { digest, hash } = fingerprint({ collection: 'tasks', view: older });
    await server.sql(
      `update feed_row set view = $3, digest = $4, hash = $5 where feed = $1 and id = $2 and collection = 'tasks'`,
      [feed, id, older, digest, hash],
    );
  }
  await server.sql('update feed set checksum = (select bit_xor(hash) from feed_row where feed = name)');
}

async function restartWith(progress) {
  await server.sql(`update generated set value = ${progress} where name = 'published:task'`);
  await server.stop();
  await server.start(server.database);
}

const staleTasks = async () =>
  (await server.sql(`select distinct id from feed_row where view ? 'about' order by id`)).map(({ id }) => id);

test('a release publishes its views again once, from where it stopped, and devices get them', async () => {
  const [creator, doer] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const { description } = await creator.postTask();
  for (let more = 0; more < 2; more++) await creator.postTask();
  await server.jobsDone();
  await publishAsBefore();
  const ids = await staleTasks();
  const device = await deviceOf(doer);
  await device.sync();

  for (const [progress, stale] of [
    ['value', ids],
    [`split_part(value, ' ', 1) || ' ${ids[0]}'`, [ids[0]]],
    [`'earlier-rules .'`, []],
  ]) {
    await restartWith(progress);
    await server.jobsDone();
    expect(await staleTasks()).toEqual(stale);
  }
  doer.url = server.url;
  await device.sync();
  expect((await device.views('tasks')).map((task) => [task.description, task.about])).toEqual(
    Array(3).fill([description, undefined]),
  );
  await expectFeedsToEqualPublish(server);
  await expectReplicaToEqualFeeds(server, device);
});

test('the server answers while republishing waits, and a device gives an older view its defaults', async () => {
  const creator = await signUp(server.url, 'Cora');
  const { id } = await creator.postTask();
  await server.jobsDone();
  await server.sql(
    `update feed_row set view = view - 'checklist', digest = 'older' where id = $1 and collection = 'tasks'`,
    [id],
  );
  const holder = new pg.Client(server.database.url);
  await holder.connect();
  await holder.query('select pg_advisory_lock(hashtextextended($1, 0))', [`task:${id}`]);
  await restartWith(`'earlier-rules .'`);

  creator.url = server.url;
  const device = await deviceOf(creator);
  await device.sync();
  expect((await device.replica.rows('tasks').get(id)).view.checklist).toEqual([]);
  const older = () => server.sql(`select from feed_row where digest = 'older'`);
  expect(await older()).not.toEqual([]);
  await holder.end();
  await server.jobsDone();
  expect(await older()).toEqual([]);
});
