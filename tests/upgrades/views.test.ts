import { expect, test } from 'vitest';
import { VIEW_VERSION } from '../../shared/registry/publish';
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

test('a release that changes a view publishes it again at start, once, and devices get it', async () => {
  const [creator, doer] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  const { description } = await creator.postTask();
  await server.jobsDone();
  await publishAsBefore();
  const device = await deviceOf(doer);
  async function taskAfterRestart() {
    await server.stop();
    doer.url = (await server.start(server.database)).url;
    await device.sync();
    return (await device.views('tasks'))[0];
  }
  expect(await taskAfterRestart()).toMatchObject({ about: description });

  const isVersion = `name = 'view-version'`;
  await server.sql(`update generated set value = $1 where ${isVersion}`, [VIEW_VERSION - 1]);
  const task = await taskAfterRestart();
  expect([task.description, task.about]).toEqual([description, undefined]);
  expect(await server.sql(`select value::int from generated where ${isVersion}`)).toEqual([
    { value: VIEW_VERSION },
  ]);
  await expectFeedsToEqualPublish(server);
  await expectReplicaToEqualFeeds(server, device);
});
