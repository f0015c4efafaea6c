import { nanoid } from 'nanoid';
import { beforeEach, expect, test } from 'vitest';
import { publish } from '../../shared/kernel/row-set';
import { bidFields, taskFields } from '../../tests/support/api-client';
import { BID, openTask, TASK } from '../../tests/support/world';
import { saveDraft } from './drafts/drafts';
import { applySyncAnswer, readCursors } from './feeds';
import { storeLookup } from './lookups';
import { mutate } from './mutate';
import { Replica } from './replica';

let world, replica;

const row = (collection, view, revision = 1) => ({ collection, id: view.id, view, revision, hash: 0 });
const page = (feed, from, to, rows, checksum = 0) => ({ feed, from, to, rows, checksum });
const deliver = (...pages) => applySyncAnswer(replica, { pages });
const plan = (madeAt, ...feeds) =>
  applySyncAnswer(replica, { plan: { feeds, madeAt, whole: true }, pages: [] });
const shown = async (collection, id) => (await replica.rows(collection).get(id))?.view;
const published = (kind, id, feed) =>
  publish(world.rows, { kind, id })
    .filter((one) => one.feed === feed)
    .map((one) => row(one.collection, one.view));

const taskView = () => published('task', 'task', 'anywhere').find((one) => one.collection === 'tasks').view;

async function signInAs(userId) {
  const own = `user:${userId}`;
  replica = new Replica({ installationId: 'test', userId }, nanoid());
  await plan(1, own, 'anywhere');
  await deliver(
    page(own, 0, 5, [...published('person', userId, own), ...published('task', 'task', own)]),
    page('anywhere', 0, 5, published('task', 'task', 'anywhere')),
  );
}

const placeBid = (fields, options) =>
  mutate(
    replica,
    { name: 'bid.place', input: bidFields({ ...TASK, bidId: 'mine', termsRevision: 1, ...fields }) },
    options,
  );

async function verdict(state, checksum = 0) {
  const id = `stranger~${replica.replicaId}`;
  return deliver(page('user:stranger', 5, 6, [row('replicas', { id, refusals: [], ...state })], checksum));
}

beforeEach(async () => {
  world = openTask();
  await signInAs('stranger');
});

test('work is previewed and queued together, its draft goes, and shared counts stay', async () => {
  await saveDraft(replica, 'draft', 'half');
  await Promise.all([placeBid({}, { draft: 'draft' }), placeBid({}, { draft: 'draft' })]);
  expect(await replica.rows('bids').toArray()).toMatchObject([
    { waiting: 1, view: { amount: 15000, doer: { firstName: 'stranger' } } },
  ]);
  expect([await replica.outbox.count(), await replica.drafts.count()]).toEqual([1, 0]);
  expect((await shown('bidCounts', 'task')).count).toBe(2);
});

test('when the preview cannot be stored, nothing is queued and the draft stays', async () => {
  await saveDraft(replica, 'draft', 'half');
  replica.rows('bids').hook('creating', () => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await expect(placeBid({}, { draft: 'draft' })).rejects.toThrow();
  expect([await replica.outbox.count(), await replica.drafts.count()]).toEqual([0, 1]);
});

test('what the device can refuse is not queued, and what it cannot judge is', async () => {
  expect(await placeBid({ amount: '2,4' })).toHaveProperty('refusal.fields.amount');
  expect(await mutate(replica, { name: 'task.cancel', input: TASK })).toHaveProperty(
    'refusal.code',
    'forbidden',
  );
  expect(await placeBid({ taskId: 'far-away' })).toHaveProperty('n');
  expect([await replica.outbox.count(), await replica.rows('bids').count()]).toEqual([1, 0]);
});

test('a task offered to someone whose card is not on the device still shows while it waits', async () => {
  await signInAs('creator');
  const standingOrder = { doerIds: ['unheld'], hours: 2 };
  await mutate(replica, { name: 'task.post', input: taskFields({ taskId: 'next', standingOrder }) });
  expect(await shown('tasks', 'next')).toMatchObject({ invitedDoerId: 'unheld' });
});

test('an accept is queued without a preview', async () => {
  await signInAs('creator');
  await mutate(replica, { name: 'bid.accept', input: BID });
  expect([await replica.outbox.count(), (await shown('tasks', 'task')).status]).toEqual([1, 'open']);
});

test('a waiting edit is replayed on top of what arrives', async () => {
  await signInAs('creator');
  await mutate(replica, { name: 'task.edit', input: { ...TASK, title: 'From this device' } });
  world.do('creator', 'task.edit', { ...TASK, budget: 999 });
  await deliver(page('user:creator', 5, 6, published('task', 'task', 'user:creator')));
  expect(await shown('tasks', 'task')).toMatchObject({ title: 'From this device', budget: 99900 });
});

test('a refusal during replay hides the preview, and only the server’s verdict moves the entry', async () => {
  await placeBid();
  await deliver(page('anywhere', 5, 6, [{ ...row('tasks', world.task), view: null }]));
  expect([await shown('bids', 'mine'), await replica.outbox.count()]).toEqual([undefined, 1]);

  await verdict({ lastN: 1, refusals: [{ n: 1, refusal: { code: 'conflict', message: 'Too late.' } }] });
  expect(await replica.outbox.count()).toBe(0);
  expect(await replica.notSent.toArray()).toMatchObject([
    { input: bidFields(), refusal: { message: 'Too late.' } },
  ]);
});

test.each([
  ['is not at its head', null],
  ['fails its checksum', 7],
])('entries stay while the user’s feed %s', async (_, checksum) => {
  await placeBid();
  await verdict({ lastN: 1 }, checksum);
  expect(await replica.outbox.count()).toBe(1);
});

test.each([
  ['leaves a gap', 6, 7, false, 5],
  ['is out of date', 2, 4, true, 5],
  ['overlaps the cursor', 3, 8, true, 8],
])('a page that %s', async (_, from, to, inStep, version) => {
  expect(await deliver(page('anywhere', from, to, [row('tasks', { ...taskView(), title: 'New' })]))).toBe(
    inStep,
  );
  expect(await readCursors(replica)).toContainEqual({ feed: 'anywhere', version, checksum: 0 });
  expect((await shown('tasks', 'task')).title === 'New').toBe(version === 8);
});

test('a row stays while any feed holds it, at its newest revision', async () => {
  await deliver(page('user:stranger', 5, 6, [row('tasks', { ...taskView(), title: 'Third' }, 3)]));
  await deliver(page('anywhere', 5, 6, [row('tasks', { ...taskView(), title: 'Second' }, 2)]));
  expect((await shown('tasks', 'task')).title).toBe('Third');
  await plan(3, 'user:stranger');
  expect([(await shown('tasks', 'task')).title, await shown('bidCounts', 'task')]).toEqual([
    'Third',
    undefined,
  ]);
  await plan(2, 'user:stranger', 'anywhere');
  expect(await replica.cursors.count()).toBe(1);
});

test('lookups yield to feeds, are replaced by their next answer, and are bounded', async () => {
  const answer = (...ids) => ({
    rows: ids.map((id) => row('tasks', { ...taskView(), id, title: 'Looked up' })),
    more: false,
  });
  const one = JSON.stringify({ kind: 'tasks' });
  await storeLookup(replica, one, answer('task', 'far'));
  expect([(await shown('tasks', 'task')).title, (await shown('tasks', 'far')).title]).toEqual([
    'Inspect a basement',
    'Looked up',
  ]);
  await storeLookup(replica, one, answer());
  expect(await replica.rows('tasks').count()).toBe(1);
  for (let n = 0; n < 105; n++) await storeLookup(replica, `key ${n}`, answer(`far-${n}`));
  expect(await replica.rows('tasks').count()).toBe(101);

  const list = (name) => answer(...Array.from({ length: 700 }, (_, n) => `${name}-${n}`));
  for (const [at, name] of ['first', 'second', 'third'].entries())
    await storeLookup(replica, name, list(name), Date.now() + at);
  const kept = await replica.rows('tasks').bulkGet(['far-104', 'first-0', 'second-0', 'third-0']);
  expect(kept.map(Boolean)).toEqual([true, false, true, true]);
});

test.each([
  ['is whole once the changed row has come', 7, { version: 10, epoch: 0 }],
  ['starts over if it still differs', 6, { version: 0, epoch: 1 }],
])('a feed whose pull has overtaken its stream %s', async (_, checksum, cursor) => {
  await signInAs('stranger');
  // The pull leaves out the row of version 6, which has since become version 10.
  await deliver(page('anywhere', 5, 8, [], null));
  await deliver(page('anywhere', 5, 7, [{ ...row('tasks', taskView(), 2), hash: 3 }], 3));
  expect(await deliver(page('anywhere', 7, 9, [], 3))).toBe(false);
  await deliver(page('anywhere', 9, 10, [{ ...row('tasks', taskView(), 3), hash: 7 }], checksum));
  expect(await replica.cursors.get('anywhere')).toMatchObject(cursor);
});
