import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { tidyAlerts } from '../../sync-server/modules/alerts/upkeep';
import { lookUp } from '../../web/http/lookup';
import { signUpAdmin } from '../support/admin';
import { bidFields, signUp } from '../support/api-client';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

/** With a keyword that no task has, so that only what is addressed to them arrives. */
const people = (...names: string[]) =>
  Promise.all(names.map((name) => signUp(server.url, name, { alertKeywords: ['zzz'] })));

/** The titles that have reached each inbox since the last call, which it marks as read. */
async function news(users) {
  await server.jobsDone();
  const heard = {};
  for (const [name, user] of Object.entries(users)) {
    const unread = (await user.ok('GET', '/api/notifications')).filter(({ read }) => !read);
    if (unread.length) heard[name] = unread.map(({ title }) => title.replace(' Sample', '')).join(' + ');
    expect(await user.ok('POST', '/api/notifications/read')).toEqual({ unreadCount: 0 });
  }
  return heard;
}

test('each step of a task tells those whom it concerns, and never its actor', async () => {
  const [creator, doer, rival, stranger] = await people('Cora', 'Dan', 'Rita', 'Sam');
  const users = { creator, doer, rival, stranger };
  const { id } = await creator.postTask({ invitedDoerId: doer.id });
  const act =
    (user, action, body = {}) =>
    () =>
      user.ok('POST', `/api/tasks/${id}/${action}`, body);
  const bids = {};
  const bid = (name) => async () => (bids[name] = `/api/bids/${(await users[name].placeBid(id)).id}`);
  const both = (title) => ({ doer: title, rival: title });

  expect(await news(users)).toEqual({ doer: 'Cora invited you to a task' });
  for (const [step, expected] of [
    [act(doer, 'decline'), { creator: 'Dan declined your invitation' }],
    [act(creator, 'reopen', { makePublic: true }), {}],
    [bid('doer'), { creator: 'Dan bid $150' }],
    [bid('rival'), { creator: 'Rita bid $150' }],
    [() => creator.ok('POST', `${bids.rival}/decline`), { rival: 'Cora declined your bid' }],
    [bid('rival'), { creator: 'Rita bid $150' }],
    [() => creator.ok('PATCH', `/api/tasks/${id}`, { title: 'New' }), both('Cora edited a task')],
    [() => doer.ok('PATCH', bids.doer, { amount: 160 }), { creator: 'Dan changed a bid to $160' }],
    [
      () => creator.ok('POST', `${bids.doer}/accept`),
      { doer: 'Cora accepted your bid of $160', rival: 'Cora chose another bid' },
    ],
    [act(doer, 'call-off', { reason: 'Ill' }), { creator: 'Dan called off the job' }],
    [act(creator, 'reopen'), both('Cora reopened a task that you bid on')],
    [bid('doer'), { creator: 'Dan bid $150' }],
    [() => creator.ok('POST', `${bids.doer}/accept`), { doer: 'Cora accepted your bid of $150' }],
    [act(doer, 'finish'), { creator: 'Dan marked the work as done' }],
    [act(creator, 'complete'), { doer: 'Cora confirmed that the job is complete' }],
    [
      act(creator, 'reviews', { rating: 1, comment: 'Hidden' }),
      { doer: 'Cora reviewed you. Write yours to read it' },
    ],
    [act(doer, 'reviews', { rating: 5 }), { creator: 'You can read the review from Dan' }],
  ]) {
    await step();
    expect(await news(users)).toEqual(expected);
  }
});

test('an alert is stored as a code, and REST words it by the request', async () => {
  const [creator, doer] = await people('Cora', 'Dan');
  await creator.ok('PUT', '/api/users/profile', { language: 'es' });
  await doer.placeBid((await creator.postTask()).id, { amount: '1250.50' });
  await server.jobsDone();
  expect(await server.sql('select title, news from notification where user_id = $1', [creator.id])).toEqual([
    { title: '', news: { code: 'alert.by.bid-placed', values: { price: { cents: 125_050 } } } },
  ]);
  const read = async (headers) =>
    (await creator.request('GET', '/api/notifications', undefined, headers)).body;
  const body = 'Inspect a basement';
  expect(await read({})).toMatchObject([{ title: 'Dan Sample bid $1,250.50', body }]);
  expect(await read({ 'accept-language': 'es' })).toMatchObject([
    { title: 'Dan Sample ofertó $1,250.50', body },
  ]);
});

test('a verification decision is told, with its reason', async () => {
  const [admin, [doer]] = [await signUpAdmin(server), await people('Dan')];
  await admin.ok('POST', `/api/admin/users/${doer.id}/approve-verification`, {});
  expect(await news({ doer })).toEqual({ doer: 'You are verified' });
  await admin.ok('POST', `/api/admin/users/${doer.id}/revoke-verification`, { reason: 'Expired ID' });
  await server.jobsDone();
  expect((await doer.ok('GET', '/api/notifications'))[0]).toMatchObject({ body: 'Expired ID', read: false });
});

test('nobody hears of a blocked person, a replayed push repeats nothing, and a take-down leaves the inbox', async () => {
  const [creator, doer] = await people('Cora', 'Dan');
  const admin = await signUpAdmin(server);
  const { id } = await creator.postTask();
  const device = await deviceOf(doer);
  await device.queue('bid.place', bidFields({ taskId: id, bidId: nanoid() }));
  await device.sync(async (path, init) => (await doer.fetch(path, init)) && doer.fetch(path, init));
  expect(await news({ creator })).toEqual({ creator: 'Dan bid $150' });

  const message = await doer.ok('POST', '/api/messages', { receiverId: creator.id, content: 'Rude' });
  await server.jobsDone();
  await creator.ok('POST', '/api/reports', { kind: 'message', targetId: message.id, reason: 'abuse' });
  await admin.ok(
    'POST',
    `/api/admin/reports/${(await admin.ok('GET', '/api/admin/reports'))[0].id}/take-down`,
    {},
  );
  await creator.ok('POST', `/api/users/${doer.id}/block`);
  expect(await news({ creator, doer })).toEqual({
    doer: 'A bid has ended: the other person is not available',
  });
  await creator.ok('DELETE', `/api/tasks/${id}`);
  expect(await news({ creator, doer })).toEqual({});
});

test('a thread has one entry, and one read state on every device', async () => {
  const [sender, reader] = await people('Cora', 'Dan');
  async function say(content) {
    const sent = await sender.ok('POST', '/api/messages', { receiverId: reader.id, content });
    await server.jobsDone();
    return sent;
  }
  await say('One');
  const [phone, desk] = [await deviceOf(reader), await deviceOf(await reader.signInAgain())];
  const [{ id, revision }] = await phone.views('notifications');
  await phone.queue('notification.read', { seen: [{ id, revision }] });
  expect(await phone.views('notifications')).toMatchObject([{ read: true }]);

  const { conversationId } = await say('Two, while the phone is offline');
  await phone.sync();
  expect(await phone.views('notifications')).toMatchObject([
    { body: 'Two, while the phone is offline', read: false },
  ]);
  await phone.queue('conversation.read', { conversationId });
  await phone.sync();
  await desk.sync();
  expect(await desk.views('notifications')).toMatchObject([{ read: true }]);

  await say('Three');
  await reader.ok('POST', '/api/messages', { receiverId: sender.id, content: 'A reply reads it' });
  expect(await news({ reader })).toEqual({});

  server.advance(91 * DAY);
  await tidyAlerts(server.services);
  await desk.sync();
  expect(await desk.views('notifications')).toEqual([]);
  await lookUp(desk.replica, desk.client.fetch, { kind: 'notifications' });
  expect(await desk.views('notifications')).toMatchObject([{ id, state: 'archived' }]);
  await expectFeedsToEqualPublish(server);
});
