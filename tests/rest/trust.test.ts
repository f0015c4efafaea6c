import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { lookUp } from '../../web/http/lookup';
import { recheckLookups } from '../../web/sync/recheck';
import { signUpAdmin } from '../support/admin';
import { bidFields, signUp, taskFields } from '../support/api-client';
import { pdf } from '../support/images';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const people = (...names: string[]) => Promise.all(names.map((name) => signUp(server.url, name)));
const holds = async (device, collection, id) =>
  (await device.views(collection)).some((view) => view.id === id);

test.each(['limited', 'private'])(
  'a profile made %s leaves other devices, with its reviews, and comes back',
  async (profilePrivacy) => {
    const [creator, doer, stranger] = await people('Creator', 'Doer', 'Stranger');
    const { id } = await creator.postTask();
    await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
    await creator.ok('POST', `/api/tasks/${id}/complete`);
    for (const user of [creator, doer]) await user.ok('POST', `/api/tasks/${id}/reviews`, { rating: 5 });
    const device = await deviceOf(stranger);
    await lookUp(device.replica, stranger.fetch, { kind: 'person', id: doer.id });
    await lookUp(device.replica, stranger.fetch, { kind: 'reviews', id: doer.id });
    expect(await device.views('publicReviews')).toHaveLength(1);

    await doer.ok('PATCH', '/api/users/privacy', { profilePrivacy });
    await device.sync();
    expect(await holds(device, 'cards', doer.id)).toBe(false);
    expect(await device.views('publicReviews')).toEqual([]);
    expect(await stranger.ok('GET', `/api/users/${doer.id}/reviews`)).toEqual([]);
    await stranger.ok('POST', '/api/messages', { receiverId: doer.id, content: 'Still reachable' });

    await doer.ok('PATCH', '/api/users/privacy', { profilePrivacy: 'public' });
    await device.sync();
    expect(await holds(device, 'cards', doer.id)).toBe(true);
  },
);

test('a row that only a lookup held goes when the lookups are checked again', async () => {
  const [viewer, other] = await people('Viewer', 'Other');
  const device = await deviceOf(viewer);
  await lookUp(device.replica, viewer.fetch, { kind: 'name', id: other.id });
  expect(await holds(device, 'names', other.id)).toBe(true);
  await server.sql(`update profile set status = 'suspended' where id = $1`, [other.id]);
  await recheckLookups(device.replica, viewer.fetch, Infinity);
  expect(await holds(device, 'names', other.id)).toBe(false);
});

test.each(['blocker', 'blocked'])(
  'a block stops messages, bids, hires and invitations from the %s',
  async (side) => {
    const [actor, other] = await people('Actor', 'Other');
    const [mine, theirs] = [await actor.postTask(), await other.postTask()];
    const invitation = await other.postTask({ invitedDoerId: actor.id });
    const earlierBid = await other.placeBid(mine.id);
    const [by, whom] = side === 'blocker' ? [actor, other] : [other, actor];
    await by.ok('POST', `/api/users/${whom.id}/block`);
    await server.jobsDone();

    const attempts = [
      ['/api/messages', { receiverId: other.id, content: 'Hello' }],
      ['/api/bids', bidFields({ taskId: theirs.id })],
      ['/api/tasks', taskFields({ invitedDoerId: other.id })],
    ];
    const message =
      side === 'blocker'
        ? 'You have blocked this person. Unblock them first.'
        : 'This person is not available to you.';
    for (const [path, body] of attempts)
      expect(await actor.request('POST', path, body), path).toMatchObject({ status: 403, body: { message } });
    expect((await by.ok('GET', '/api/browse-doers')).map(({ id }) => id)).not.toContain(whom.id);

    await by.ok('DELETE', `/api/users/${whom.id}/block`);
    for (const [path, body] of attempts) await actor.ok('POST', path, body);
    for (const path of [`/api/tasks/${invitation.id}/take`, `/api/bids/${earlierBid.id}/accept`])
      expect((await actor.request('POST', path, {})).status, 'what was pending stays ended').toBe(409);
  },
);

test('a message written offline to someone who has since blocked its author comes back with its text', async () => {
  const [author, other] = await people('Author', 'Other');
  const device = await deviceOf(author);
  await device.queue('message.send', {
    messageId: nanoid(),
    receiverId: other.id,
    content: 'Are you there?',
  });
  await other.ok('POST', `/api/users/${author.id}/block`);
  await device.sync();
  expect(await device.replica.notSent.toArray()).toMatchObject([
    { input: { content: 'Are you there?' }, refusal: { code: 'forbidden' } },
  ]);
});

test('verification takes 2 to 5 uploaded documents and a provider, and the server owns its status', async () => {
  const [doer] = await people('Doer');
  const documents = [];
  for (let count = 0; count < 6; count++) {
    const { uploadURL } = await doer.ok('POST', '/api/objects/upload');
    await fetch(uploadURL, { method: 'PUT', body: pdf() });
    documents.push(uploadURL);
  }
  const two = documents.slice(0, 2);
  const neverSent = (await doer.ok('POST', '/api/objects/upload')).uploadURL;
  const submit = (body) =>
    doer.request('PUT', '/api/users/verification', { provider: 'checkr', documents: two, ...body });
  for (const [body, message] of [
    [{ documents: [two[0], two[0]] }, /^Insufficient documentation: Please upload at least 2 forms of ID/],
    [{ documents }, /at most 5/],
    [{ provider: '' }, /^Provider required/],
    [{ documents: [two[0], neverSent] }, /has not been uploaded/],
  ])
    expect(await submit(body)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });

  expect((await submit({ status: 'approved' })).body).toMatchObject({
    verificationStatus: 'pending',
    isChekrVerified: false,
  });
  expect((await submit({})).status).toBe(409);
  expect(
    (await doer.request('POST', '/api/tasks', taskFields({ imageURLs: two }))).status,
  ).toBeGreaterThanOrEqual(400);
  const edited = await doer.ok('PUT', '/api/users/profile', {
    verificationStatus: 'approved',
    isAdmin: true,
    firstName: 'D',
  });
  expect(edited).toMatchObject({ verificationStatus: 'pending', isAdmin: false });
});

test('a report keeps what it was about, once, and only of what its reporter could see', async () => {
  const [creator, reporter, third] = await people('Creator', 'Reporter', 'Third');
  const task = await creator.postTask({ title: 'Send me gift cards' });
  const secret = await creator.ok('POST', '/api/messages', { receiverId: third.id, content: 'Private' });
  const report = (kind, targetId, as = reporter) =>
    as.request('POST', '/api/reports', { kind, targetId, reason: 'spam' });
  expect((await report('task', task.id)).status).toBe(201);
  await creator.ok('PATCH', `/api/tasks/${task.id}`, { title: 'Mow a lawn' });
  expect((await report('task', task.id)).status).toBe(201);
  expect(await server.sql('select excerpt from report where target_id = $1', [task.id])).toEqual([
    { excerpt: expect.stringContaining('Send me gift cards') },
  ]);
  expect((await report('message', secret.id)).status).toBe(404);
  expect((await report('review', 'nothing')).status).toBe(404);
  expect((await report('task', task.id, creator)).status).toBe(400);
});

test('the badge survives a corrected accent, and not another name', async () => {
  const [admin, [doer]] = [await signUpAdmin(server), await people('zoe')];
  await admin.ok('POST', `/api/admin/users/${doer.id}/approve-verification`, {});
  const rename = (firstName) => doer.ok('PUT', '/api/users/profile', { firstName });
  expect(await rename('Zoë')).toMatchObject({ isChekrVerified: true });
  expect(await rename('Other')).toMatchObject({ isChekrVerified: false, verificationStatus: 'none' });
});
