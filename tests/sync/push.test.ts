import { nanoid } from 'nanoid';
import { beforeEach, expect, test } from 'vitest';
import { deadlineFor } from '../../shared/domain/tasks/deadline';
import { DAY } from '../../shared/values/time/time';
import { callerOf, Unreachable } from '../../web/http/http';
import { verdictOn } from '../../web/replica/outbox';
import { drain } from '../../web/sync/push';
import { bidFields, signUp, taskFields } from '../support/api-client';
import { notSentOn, worded } from '../support/in-english';
import {
  expectFeedsToEqualPublish,
  expectReplicaToEqualFeeds,
  expectRulesToHold,
} from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let creator, doer, phone;

beforeEach(async () => {
  creator = await signUp(server.url, 'Cora');
  doer = await signUp(server.url, 'Dev');
  phone = await deviceOf(creator);
});

const post = (n, fields = {}) => ({
  n,
  name: 'task.post',
  time: Date.now(),
  input: taskFields({ taskId: nanoid(), ...fields }),
});
const rawPush = (entries, extra = {}) =>
  creator.request('POST', '/api/sync/push', {
    ...callerOf(phone.replica),
    replicaId: 'raw',
    cursors: [],
    entries,
    ...extra,
  });
const myTitles = async () => (await creator.ok('GET', '/api/my-tasks')).map(({ title }) => title).sort();
const refusalsIn = ({ body }) =>
  body.pages[0].rows.find(({ collection }) => collection === 'replicas').view.refusals.map(worded);

test('the same push, many times at once, has one effect and no refusal', async () => {
  const entries = [post(1, { title: 'a' }), post(2, { title: 'b' })];
  const answers = await Promise.all(Array.from({ length: 6 }, () => rawPush(entries)));
  expect(answers.map(refusalsIn)).toEqual(Array(6).fill([]));
  expect(await myTitles()).toEqual(['a', 'b']);
});

test('a gap is accepted, and an entry from before it is skipped', async () => {
  await rawPush([post(7, { title: 'after the gap' })]);
  await rawPush([post(3, { title: 'late' })]);
  expect(await myTitles()).toEqual(['after the gap']);
});

test('invalid input refuses that entry alone, until the device shows that it has read the refusal', async () => {
  const entries = [post(1, { title: 'a' }), post(2, { budget: '2,4' }), post(3, { title: 'c\u0000\ud83d' })];
  await rawPush(entries);
  expect(refusalsIn(await rawPush([...entries, post(4, { title: 'd' })]))).toMatchObject([
    { n: 2, refusal: { code: 'invalid', fields: { budget: expect.stringContaining('point') } } },
  ]);
  expect(await myTitles()).toEqual(['a', 'c\ufffd', 'd']);
  expect(refusalsIn(await rawPush([post(5)]))).toEqual([]);
});

test("an id that belongs to someone else's row overwrites nothing and blocks nothing", async () => {
  const [first, second] = [await doer.postTask(), await doer.postTask()];
  const theirs = await (await signUp(server.url, 'Rita')).placeBid(first.id, { amount: 99 });
  const stolen = {
    n: 2,
    name: 'bid.place',
    time: 0,
    input: bidFields({ taskId: second.id, bidId: theirs.id }),
  };

  const answer = await rawPush([post(1, { title: 'a' }), stolen, post(3, { title: 'c' })]);

  expect(refusalsIn(answer)).toMatchObject([{ n: 2, refusal: { code: 'failed' } }]);
  expect(await myTitles()).toEqual(['a', 'c']);
  expect(await doer.ok('GET', `/api/bids/${theirs.id}`)).toMatchObject({ amount: '99.00', taskId: first.id });
  await expectFeedsToEqualPublish(server);
});

test('a mutation that the server does not know yet waits, with everything behind it', async () => {
  const unknown = { n: 2, name: 'task.teleport', time: 0, input: {} };
  expect((await rawPush([post(1, { title: 'a' }), unknown, post(3)])).status).toBe(200);
  expect((await rawPush([unknown, post(3)])).body.code).toBe('server-outdated');
  expect((await rawPush([post(3)], { protocol: 99 })).body.code).toBe('server-outdated');
  expect(await myTitles()).toEqual(['a']);
});

test.each(['userId', 'installationId'])(
  "a push that names another %s than the cookie's is a 401",
  async (field) => {
    expect((await rawPush([post(1)], { [field]: doer.id })).status).toBe(401);
    expect(await myTitles()).toEqual([]);
  },
);

test('a database error that may pass refuses nothing', async () => {
  await phone.queue('task.post', post(1, { title: 'kept' }).input);
  await server.sql(`
    create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger full_disk before insert on task execute function full_disk()`);
  await expect(phone.sync()).rejects.toMatchObject({ status: 503 });
  await server.sql('drop function full_disk cascade');
  await phone.sync();
  expect(await myTitles()).toEqual(['kept']);
});

test('a timeframe counts from when it was chosen, but never from later than its arrival', async () => {
  const now = server.services.clock();
  const chosen = (n, time) => ({
    ...post(n, { title: String(n), dueDate: 'Tomorrow', timeZone: 'America/Los_Angeles' }),
    time,
  });
  await rawPush([chosen(1, Date.parse('2026-03-15T23:30:00-07:00')), chosen(2, now + 30 * DAY)]);
  const tasks = await creator.ok('GET', '/api/my-tasks');
  expect(tasks.find(({ title }) => title === '1').dueDay).toBe('2026-03-16');
  const late = tasks.find(({ title }) => title === '2');
  expect(late.dueDay).toBe(deadlineFor('tomorrow', Date.parse(late.createdAt), 'America/Los_Angeles').dueDay);
});

test('work that depends on a refused entry is refused with its reason, and the rest lands', async () => {
  const taskId = nanoid();
  await phone.queue('message.send', { messageId: nanoid(), receiverId: doer.id, content: 'first' });
  await phone.queue('task.post', taskFields({ taskId, location: 'Springfield' }));
  await phone.queue('task.edit', { taskId, title: 'Edited' });
  await phone.queue('message.send', {
    messageId: nanoid(),
    receiverId: doer.id,
    taskId,
    content: 'About it',
  });
  await phone.queue('task.post', taskFields({ taskId: nanoid(), title: 'independent' }));
  await phone.sync();

  expect(await notSentOn(phone.replica)).toMatchObject([
    {
      name: 'task.post',
      input: { title: 'Edited' },
      refusal: { message: expect.stringContaining('Which one') },
    },
    { input: { content: 'About it' }, refusal: { message: expect.stringMatching(/depends on.*Which one/) } },
  ]);
  expect(await myTitles()).toEqual(['independent']);
  expect(await phone.views('messages')).toHaveLength(1);
  await expectReplicaToEqualFeeds(server, phone);
});

test.each([
  ['corrected', 'bid.edit', { amount: 150 }, { input: { amount: 150 }, refusal: { code: 'terms-changed' } }],
  ['withdrawn', 'bid.withdraw', {}, { input: { amount: 15 }, refusal: { code: 'conflict' } }],
])(
  'a refused bid that was %s while it waited comes back once, as it was last left',
  async (_, name, input, expected) => {
    const ids = { taskId: (await doer.postTask()).id, bidId: nanoid() };
    await phone.sync();
    await phone.queue('bid.place', bidFields({ ...ids, amount: 15, termsRevision: 1 }));
    const followUp = await phone.queue(name, { ...ids, ...input });
    await doer.ok('PATCH', `/api/tasks/${ids.taskId}`, { title: 'Other' });
    await phone.sync();
    expect(await notSentOn(phone.replica)).toMatchObject([{ name: 'bid.place', ...expected }]);
    expect(await verdictOn(phone.replica, followUp)).toMatchObject(expected.refusal);
  },
);

test('a 413 halves the batch', async () => {
  for (let n = 0; n < 8; n++) await phone.queue('task.post', post(n).input);
  const sizes = [];
  await drain(phone.replica, (path, init) => {
    sizes.push(JSON.parse(init.body).entries.length);
    return sizes.at(-1) > 2 ? new Response('Too large', { status: 413 }) : creator.fetch(path, init);
  });
  expect(sizes).toEqual([8, 4, 2, 2, 2, 2]);
  expect(await myTitles()).toHaveLength(8);
});

test.each(['<html>Sign in to the Wi-Fi</html>', '{"pages":[', '{}'])(
  'an answer of %s confirms nothing',
  async (text) => {
    await phone.queue('task.post', post(1).input);
    await expect(drain(phone.replica, async () => new Response(text))).rejects.toBeInstanceOf(Unreachable);
    expect(await phone.replica.outbox.count()).toBe(1);
  },
);

test('when two devices accept different bids at once, one wins and every replica agrees', async () => {
  const rival = await signUp(server.url, 'Rita');
  const laptop = await deviceOf(await creator.signInAgain());
  const everyone = [phone, laptop, await deviceOf(doer), await deviceOf(rival)];

  for (let round = 1; round <= 10; round++) {
    const task = await creator.postTask();
    const bids = [await doer.placeBid(task.id), await rival.placeBid(task.id)];
    for (const [index, device] of [phone, laptop].entries()) {
      await device.sync();
      await device.queue('bid.accept', { taskId: task.id, bidId: bids[index].id, bidRevision: 1 });
    }
    await Promise.all([phone.sync(), laptop.sync()]);
    expect((await phone.replica.notSent.count()) + (await laptop.replica.notSent.count())).toBe(round);
  }

  await expectRulesToHold(server);
  await server.jobsDone();
  for (const device of everyone) {
    await device.sync();
    await expectReplicaToEqualFeeds(server, device);
  }
  expect(await phone.views('agreements')).toHaveLength(10);
});
