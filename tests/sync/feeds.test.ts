import { nanoid } from 'nanoid';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { tidy } from '../../sync-server/app/worker';
import { lookUp } from '../../web/http/lookup';
import { catchUp } from '../../web/sync/pull';
import { signUp, taskFields } from '../support/api-client';
import { query } from '../support/database';
import { expectFeedsToEqualPublish, expectReplicaToEqualFeeds } from '../support/invariants';
import { IS_LONG } from '../support/long-tests';
import { deviceOf } from '../support/test-device';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile();

const titles = async (device) => (await device.views('tasks')).map(({ title }) => title).sort();
const holds = async (device, id) => Boolean(await device.replica.rows('tasks').get(id));

test('a task that is assigned leaves a stranger’s device, stays with its bidders, and can be looked up', async () => {
  const [creator, doer, stranger] = await Promise.all(
    ['Cora', 'Dev', 'Sam'].map((name) => signUp(server.url, name)),
  );
  const task = await creator.postTask();
  const bid = await doer.placeBid(task.id);
  const [bidder, other] = [await deviceOf(doer), await deviceOf(stranger)];
  await lookUp(other.replica, stranger.fetch, { kind: 'task', id: task.id });

  await creator.ok('POST', `/api/bids/${bid.id}/accept`);
  await Promise.all([bidder.sync(), other.sync()]);

  expect([await holds(bidder, task.id), await holds(other, task.id)]).toEqual([true, false]);
  await lookUp(other.replica, stranger.fetch, { kind: 'task', id: task.id });
  expect((await other.replica.rows('tasks').get(task.id)).view.status).toBe('assigned');
  expect(await other.views('bids')).toEqual([]);
});

test('a new name reaches every row that shows it', async () => {
  const [creator, doer] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  await doer.placeBid((await creator.postTask()).id);
  await doer.ok('POST', '/api/messages', { receiverId: creator.id, content: 'Hello' });

  await doer.ok('PUT', '/api/users/profile', { firstName: 'Zoë' });
  await server.jobsDone();

  const device = await deviceOf(creator);
  expect(await device.views('bids')).toMatchObject([{ doer: { firstName: 'Zoë' } }]);
  expect((await device.views('conversations'))[0].members.map(({ firstName }) => firstName)).toContain('Zoë');
  await expectFeedsToEqualPublish(server);
});

test('a device keeps a thread’s latest 200 messages, and looks up the rest', async () => {
  const [writer, reader] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const pen = await deviceOf(writer);
  for (let n = 1; n <= 205; n++)
    await pen.queue('message.send', { messageId: nanoid(), receiverId: reader.id, content: `${n}` });
  await pen.sync();
  await server.jobsDone();

  const device = await deviceOf(reader);
  const held = await device.views('messages');
  expect([held.length, Math.min(...held.map(({ position }) => position))]).toEqual([200, 6]);
  const older = { kind: 'messages', conversationId: held[0].conversationId, before: 6 };
  await lookUp(device.replica, reader.fetch, older);
  expect(await device.views('messages')).toHaveLength(205);

  const stranger = await deviceOf(await signUp(server.url, 'Sam'));
  await lookUp(stranger.replica, stranger.client.fetch, older);
  expect(await stranger.views('messages')).toEqual([]);
});

test('a device that missed a removal which has since been forgotten still loses the row', async () => {
  const own = await new TestServer().start();
  onTestFinished(() => own.destroy());
  const creator = await signUp(own.url, 'Cora');
  const [gone] = [await creator.postTask({ title: 'gone' }), await creator.postTask({ title: 'stays' })];
  const device = await deviceOf(await signUp(own.url, 'Sam'));

  await creator.ok('DELETE', `/api/tasks/${gone.id}`);
  own.advance(31 * DAY);
  await tidy(own.services);
  expect(await own.sql('select from feed_row where view is null')).toEqual([]);

  await device.sync();
  expect(await titles(device)).toEqual(['stays']);
});

test.each(IS_LONG ? [0, 2, 5] : [0, 5])(
  'after a restore and %i new tasks, a device heals and keeps its outbox',
  async (newTasks) => {
    let own = await new TestServer().start();
    const creator = await signUp(own.url, 'Cora');
    const kept = await creator.postTask({ title: 'before the backup' });
    const device = await deviceOf(creator);
    await own.jobsDone();
    await own.stop();
    const [cluster, live] = [process.env.TEST_CLUSTER_URL, new URL(own.database.url).pathname.slice(1)];
    await query(cluster, `create database ${live}_backup template ${live}`);
    const restart = async () => {
      own = await new TestServer().start(own.database);
      creator.url = own.url;
    };

    await restart();
    await device.queue('task.post', taskFields({ taskId: nanoid(), title: 'lost', location: 'Boston, MA' }));
    await device.queue('task.post', taskFields({ taskId: nanoid(), title: 'lost too' }));
    await device.queue('task.edit', { taskId: kept.id, title: 'lost edit' });
    await device.sync();
    await device.queue('task.post', taskFields({ taskId: nanoid(), title: 'waiting' }));

    await own.destroy();
    await query(cluster, `alter database ${live}_backup rename to ${live}`);
    await restart();
    onTestFinished(() => own.destroy());
    for (let count = 0; count < newTasks; count++) await creator.postTask({ title: 'new' });

    await catchUp(device.replica, creator.fetch);
    const expected = ['before the backup', ...Array(newTasks).fill('new'), 'waiting'];
    expect(await titles(device)).toEqual(expected);
    await device.sync();
    expect(await titles(device)).toEqual(expected);
    await expectReplicaToEqualFeeds(own, device);
  },
);
