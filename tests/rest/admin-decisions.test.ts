import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makeAdmin, signUpAdmin } from '../support/admin';
import { signUp } from '../support/api-client';
import { photo } from '../support/images';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let admin;

beforeAll(async () => (admin = await signUpAdmin(server)));

const people = (...names) => Promise.all(names.map((name) => signUp(server.url, name)));
const get = (path) => admin.ok('GET', `/api/admin/${path}`);
const post = (path, body?, by = admin) => by.request('POST', `/api/admin/${path}`, body);
const edit = (user, fields) => user.ok('PUT', '/api/users/profile', fields);
const listed = async (list, { id }) =>
  (await get(list)).find((row) => [row.id, row.targetId, row.taskId].includes(id));
const report = (user, kind, { id }, details = '') =>
  user.request('POST', '/api/reports', { kind, targetId: id, reason: 'spam', details });
const CHANGED = { status: 409, body: { message: expect.stringContaining('since you looked') } };

async function apply(user) {
  const documents = [];
  while (documents.length < 2) {
    documents.push(`/api/objects/${(await user.ok('POST', '/api/objects/upload')).id}`);
    await user.fetch(documents.at(-1), { method: 'PUT', body: await photo() });
  }
  await user.ok('PUT', '/api/users/verification', { provider: 'manual', documents });
}

async function hire(creator, doer) {
  const task = await creator.postTask();
  await creator.ok('POST', `/api/bids/${(await doer.placeBid(task.id)).id}/accept`);
  return task;
}

async function secondAdmin() {
  const other = await makeAdmin(server, (await people('Otto'))[0]);
  onTestFinished(() => post(`users/${other.id}/revoke-admin`));
  return other;
}

describe('a decision that names what was seen', () => {
  test.each([
    ['a new name', (user) => edit(user, { firstName: 'Famous' })],
    [
      'new documents',
      (user) => post(`users/${user.id}/reject-verification`, { reason: 'Blurred' }).then(() => apply(user)),
    ],
  ])('is refused after %s, until the admin looks again', async (_, change) => {
    const [user] = await people('Dev');
    await apply(user);
    const decide = (verdict, { revision }) =>
      post(`users/${user.id}/${verdict}-verification`, { seen: revision, reason: 'Why' });
    const before = await listed('verifications', user);
    await change(user);
    for (const verdict of ['approve', 'reject']) expect(await decide(verdict, before)).toMatchObject(CHANGED);

    const after = await listed('verifications', user);
    expect(after.documents).toHaveLength(2);
    await edit(user, { location: 'Dallas, TX' });
    expect((await decide('approve', after)).body.isChekrVerified).toBe(true);
  });

  test.each([
    ['approve-verification', [true, false]],
    ['grant-admin', [true, false]],
    ['suspend', [true, true]],
  ])('in a batch of %s, with the second user renamed, gives %j', async (type, results) => {
    const users = await people('Cora', 'Dev');
    const seen = Object.fromEntries((await get('users')).map(({ id, revision }) => [id, revision]));
    await edit(users[1], { lastName: 'Other' });
    const targetUsers = users.map(({ id }) => id);
    const { body } = await post('batch', { type, targetUsers, seen, parameters: { reason: 'Why' } });
    await post('batch', { type: 'revoke-admin', targetUsers });
    expect(body.results.map(({ ok }) => ok)).toEqual(results);
  });

  test.each([
    ['another report', ({ other, task }) => report(other, 'task', task), null],
    ['more details', ({ reporter, task }) => report(reporter, 'task', task, 'It is worse'), null],
    [
      'an edit',
      ({ creator, task }) => creator.ok('PATCH', `/api/tasks/${task.id}`, { title: 'Mended' }),
      expect.stringContaining('Mended'),
    ],
  ])('on a report is refused after %s', async (_, change, editedTo) => {
    const [creator, reporter, other] = await people('Cora', 'Dev', 'Sam');
    const task = await creator.postTask();
    await report(reporter, 'task', task);
    const { id, revision } = await listed('reports', task);
    await change({ creator, reporter, other, task });
    for (const verdict of ['dismiss', 'take-down'])
      expect(await post(`reports/${id}/${verdict}`, { seen: revision })).toMatchObject(CHANGED);

    const after = await listed('reports', task);
    expect(after.editedTo).toEqual(editedTo);
    expect((await post(`reports/${id}/dismiss`, { seen: after.revision })).body.status).toBe('dismissed');
  });

  test.each([
    ['proof', { note: 'See the north wall' }],
    ['paid', { paid: true }],
  ])('on a dispute is refused after the doer sends %s', async (step, body) => {
    const [creator, doer] = await people('Cora', 'Dev');
    const task = await hire(creator, doer);
    await creator.ok('POST', `/api/tasks/${task.id}/dispute`, { reason: 'Not done' });
    const end = ({ revision }) =>
      post(`disputes/${task.id}/resolve`, { outcome: 'called-off', note: 'Why', seen: revision });
    const before = await listed('disputes', task);
    await doer.ok('POST', `/api/tasks/${task.id}/${step}`, body);
    expect(await end(before)).toMatchObject(CHANGED);
    expect((await end(await listed('disputes', task))).status).toBe(200);
  });
});

describe('an admin who is a party', () => {
  test.each(['creator', 'doer'])('as the %s cannot end the dispute, even as the only admin', async (part) => {
    const [other] = await people('Sam');
    const task = await (part === 'creator' ? hire(admin, other) : hire(other, admin));
    await other.ok('POST', `/api/tasks/${task.id}/dispute`, { reason: 'Not as agreed' });
    const end = (outcome, by?) => post(`disputes/${task.id}/resolve`, { outcome, note: 'Why' }, by);
    for (const outcome of ['completed', 'called-off', 'resumed'])
      expect((await end(outcome)).status).toBe(403);
    expect((await end('completed', await secondAdmin())).status).toBe(200);
  });

  test('leaves their own badge, and reports that concern them, to another admin if there is one', async () => {
    const [other, [doer]] = [await secondAdmin(), await people('Dev')];
    const task = await hire(admin, doer);
    await admin.ok('POST', `/api/tasks/${task.id}/complete`);
    for (const user of [admin, doer]) await user.ok('POST', `/api/tasks/${task.id}/reviews`, { rating: 1 });
    const [review] = await admin.ok('GET', `/api/users/${admin.id}/reviews`);
    await report(doer, 'task', task);
    await report(admin, 'review', review);
    await report(admin, 'person', doer);
    const on = async (target, verdict) => `reports/${(await listed('reports', target)).id}/${verdict}`;
    const own = [
      `users/${admin.id}/approve-verification`,
      await on(task, 'dismiss'),
      await on(review, 'take-down'),
    ];
    for (const path of own) expect((await post(path)).status, path).toBe(403);
    expect((await post(await on(doer, 'take-down'))).status).toBe(200);
    expect((await post(own.pop(), {}, other)).status).toBe(200);

    await post(`users/${other.id}/revoke-admin`);
    for (const path of own) {
      expect((await post(path)).status).toBe(200);
      expect((await get('audit'))[0].note).toContain('only admin');
    }
  });
});

describe('taking down', () => {
  const takeDown = async (target) => post(`reports/${(await listed('reports', target)).id}/take-down`);

  test('a person removes their name wherever it was copied, and tells them', async () => {
    const [spammer, reader, fan] = await people('Cheap-Pills', 'Cora', 'Fay');
    await edit(spammer, { phone: '512-555-0142', phonePrivacy: 'public' });
    await spammer.postTask();
    await spammer.ok('POST', '/api/messages', { receiverId: reader.id, content: 'Hello' });
    await server.jobsDone();
    await fan.ok('POST', `/api/users/${spammer.id}/favourite`);
    await report(reader, 'person', spammer);
    await reader.ok('POST', `/api/users/${spammer.id}/block`);
    await takeDown(spammer);
    await server.jobsDone();

    expect(await server.sql(`select collection from feed_row where view::text like '%Cheap-Pills%'`)).toEqual(
      [],
    );
    expect(await fan.ok('GET', `/api/users/${spammer.id}`)).toMatchObject({
      fullName: 'Unnamed member',
      phone: null,
      location: 'Austin, TX',
    });
    expect(JSON.stringify(await spammer.ok('GET', '/api/notifications'))).toContain(
      'removed parts of your profile',
    );
    await expectFeedsToEqualPublish(server);
  });

  test('a verified person leaves the name that was checked', async () => {
    const [user, reporter] = await people('Dev', 'Cora');
    await post(`users/${user.id}/approve-verification`);
    await report(reporter, 'person', user);
    await takeDown(user);
    expect(await user.ok('GET', '/api/auth/user')).toMatchObject({
      fullName: 'Dev Sample',
      isChekrVerified: true,
    });
  });

  test('an answer leaves its question, which can then be reported from a device', async () => {
    const [creator, asker, reader] = await people('Cora', 'Dev', 'Sam');
    const { id: taskId } = await creator.postTask();
    const path = `/api/tasks/${taskId}/questions`;
    const question = await asker.ok('POST', path, { content: 'Rude question' });
    expect((await report(reader, 'answer', question)).status).toBe(404);
    expect((await report(asker, 'question', question)).status).toBe(400);
    await creator.ok('POST', `${path}/${question.id}/answer`, { content: 'Rude answer' });

    await report(asker, 'answer', question);
    expect(await listed('reports', question)).toMatchObject({
      excerpt: 'Rude answer',
      author: { id: creator.id },
    });
    await takeDown(question);
    expect(await reader.ok('GET', path)).toMatchObject([{ content: 'Rude question', answer: null }]);

    const device = await deviceOf(reader);
    await device.queue('report.submit', { kind: 'question', targetId: question.id, taskId, reason: 'abuse' });
    await device.sync();
    expect(await listed('reports', question)).toMatchObject({
      excerpt: 'Rude question',
      author: { id: asker.id },
    });
    await takeDown(question);
    expect(await reader.ok('GET', path)).toEqual([]);
  });

  test('a question on a private task cannot be reported by someone who cannot see it', async () => {
    const [creator, doer, stranger] = await people('Cora', 'Dev', 'Sam');
    const { id } = await creator.postTask({ invitedDoerId: doer.id });
    const question = await doer.ok('POST', `/api/tasks/${id}/questions`, { content: 'Which door?' });
    expect((await report(stranger, 'question', question)).status).toBe(404);
    expect((await report(creator, 'question', question)).status).toBe(201);
  });
});
