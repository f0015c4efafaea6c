import { nanoid } from 'nanoid';
import { beforeEach, expect, test } from 'vitest';
import { userFeed } from '../../shared/protocol/feeds';
import { Unreachable } from '../../web/http/http';
import { lookUp } from '../../web/http/lookup';
import { applySyncAnswer } from '../../web/replica/feeds';
import { readBatch } from '../../web/replica/outbox';
import { catchUp } from '../../web/sync/pull';
import { drain } from '../../web/sync/push';
import { signUp } from '../support/api-client';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let creator, phone, taskId;

beforeEach(async () => {
  creator = await signUp(server.url, 'Cora');
  taskId = (await creator.postTask()).id;
  phone = await deviceOf(await signUp(server.url, 'Dan'));
});

const ask = (questionId = nanoid()) =>
  phone.queue('question.ask', { taskId, questionId, content: 'Is there a ladder?' });

const questions = async () =>
  (await phone.replica.rows('questions').where('view.taskId').equals(taskId).toArray()).map(({ waiting }) =>
    waiting ? 'preview' : 'real',
  );

/** Pushes arrive and are answered, and nothing else gets through. */
async function pushOnly() {
  const send = (path, init) =>
    path.endsWith('/push') ? phone.client.fetch(path, init) : Promise.reject(new Error('No signal.'));
  await expect(drain(phone.replica, send)).rejects.toThrow(Unreachable);
  return phone.replica.outbox.toArray();
}

async function expectSettled() {
  expect([await questions(), await phone.replica.outbox.count()]).toEqual([['real'], 0]);
}

test('a verdict names the version that it made, and the preview stays until the device has it', async () => {
  await ask();
  const [{ awaits }] = await pushOnly();
  const [{ feed, version }] = await server.sql(
    `select feed, version::int from feed_row where collection = 'questions' and aggregate = $1 and feed like 'area:%'`,
    [`task:${taskId}`],
  );
  expect(awaits.versions).toEqual({ [feed]: version });
  expect(await questions()).toEqual(['preview']);

  await catchUp(phone.replica, phone.client.fetch);
  await expectSettled();
  await expectFeedsToEqualPublish(server);
});

test('later work is sent and settles meanwhile, and the waiting entry is not sent again', async () => {
  const n = await ask();
  await pushOnly();
  await phone.queue('profile.edit', { firstName: 'Daniel' });
  await phone.queue('task.cancel', { taskId: 'no-such-task' });
  expect(await pushOnly()).toMatchObject([{ n }]);
  expect(await phone.replica.notSent.count()).toBe(1);
  expect((await readBatch(phone.replica, 1)).entries).toEqual([]);

  await drain(phone.replica, phone.client.fetch);
  await expectSettled();
});

test('a removal waits until its row has gone', async () => {
  await ask('removed');
  await phone.sync();
  await phone.queue('question.remove', { taskId, questionId: 'removed' });
  expect(await pushOnly()).toHaveLength(1);
  await catchUp(phone.replica, phone.client.fetch);
  expect([await questions(), await phone.replica.outbox.count()]).toEqual([[], 0]);
});

test('work whose rows are all in the user’s feed waits for no other', async () => {
  phone = await deviceOf(creator);
  await ask();
  await drain(phone.replica, (path, init) =>
    path.endsWith('/push') ? creator.fetch(path, init) : expect.unreachable(),
  );
  await expectSettled();
});

test('a feed that starts over keeps the preview until it is whole', async () => {
  await ask();
  const [{ awaits }] = await pushOnly();
  const [[feed, to]] = Object.entries(awaits.versions);
  await applySyncAnswer(phone.replica, { pages: [{ feed, from: 0, to, rows: [], checksum: 1 }] });
  await applySyncAnswer(phone.replica, { pages: [{ feed, from: 0, to, rows: [], checksum: null }] });
  expect(await questions()).toEqual(['preview']);
  await phone.sync();
  await expectSettled();
});

test('a plan without the feed ends the wait', async () => {
  await ask();
  await pushOnly();
  const { plan } = await phone.replica.readMeta();
  await applySyncAnswer(phone.replica, { plan: { ...plan, feeds: [userFeed(phone.client.id)] }, pages: [] });
  expect(await phone.replica.outbox.count()).toBe(0);
});

test('a version that a restore has undone is not waited for', async () => {
  await ask();
  const [{ awaits }] = await pushOnly();
  const [feed] = Object.keys(awaits.versions);
  await server.jobsDone();
  await server.sql(`delete from question where task_id = $1`, [taskId]);
  await server.sql(
    `with undone as (delete from feed_row where collection = 'questions' and aggregate = $1 returning feed, hash)
     update feed set version = version - 1, checksum = checksum # hash from undone where name = undone.feed`,
    [`task:${taskId}`],
  );
  await drain(phone.replica, phone.client.fetch);
  expect((await phone.replica.cursors.get(feed)).version).toBeLessThan(awaits.versions[feed]);
  expect([await questions(), await phone.replica.outbox.count()]).toEqual([[], 0]);
});

test('a task that is held only by lookup is asked for again before the preview goes', async () => {
  const { plan } = await phone.replica.readMeta();
  await applySyncAnswer(phone.replica, { plan: { ...plan, feeds: [userFeed(phone.client.id)] }, pages: [] });
  const keepingPlan = async (path, init) =>
    Response.json({ ...(await (await phone.client.fetch(path, init)).json()), plan: undefined });
  await lookUp(phone.replica, phone.client.fetch, { kind: 'task', id: taskId });
  await ask();
  await pushOnly();
  expect(await questions()).toEqual(['preview']);
  await drain(phone.replica, keepingPlan);
  await expectSettled();
  expect((await phone.replica.rows('tasks').get(taskId)).copies).toEqual({});
});
