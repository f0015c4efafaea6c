import { once } from 'node:events';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { archiveMessage } from '../../shared/domain/chat/mutations';
import { SYSTEM } from '../../shared/kernel/mutation';
import { CLOSE_UNAUTHORIZED } from '../../shared/protocol/constants';
import { clearUp } from '../../sync-server/modules/accounts/clear-up';
import { readUserAgent } from '../../sync-server/modules/accounts/user-agent';
import { storageKey } from '../../sync-server/modules/files/receive';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { photo } from '../support/images';
import { expectFeedsToEqualPublish, expectRulesToHold } from '../support/invariants';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const NEW = 'crawlspace-lantern-4';
const statusOf = async (client) => (await client.request('GET', '/api/auth/user')).status;
const logIn = async (email, password) =>
  (await new ApiClient(server.url).request('POST', '/api/auth/login', { email, password })).status;
const change = (client, fields = {}) =>
  client.request('PUT', '/api/account/password', {
    currentPassword: PASSWORD,
    password: NEW,
    confirmPassword: NEW,
    ...fields,
  });

test('changing the password needs the current one, and signs out the other devices', async () => {
  const user = await signUp(server.url, 'Changer');
  const other = await user.signInAgain();
  for (const [fields, field] of [
    [{ currentPassword: undefined }, 'currentPassword'],
    [{ currentPassword: 'not-it' }, 'currentPassword'],
    [{ password: 'qwerty', confirmPassword: 'qwerty' }, 'password'],
    [{ confirmPassword: 'another' }, 'confirmPassword'],
  ]) {
    const { status, body } = await change(user, fields);
    expect([status, ...Object.keys(body.fields)]).toEqual([400, field]);
  }
  expect(await statusOf(other)).toBe(200);
  expect((await change(user)).status).toBe(200);
  expect([await statusOf(user), await statusOf(other)]).toEqual([200, 401]);
  expect([await logIn(user.email, PASSWORD), await logIn(user.email, NEW)]).toEqual([401, 200]);
});

test('guesses at the current password are limited, wherever it is asked for', async () => {
  const user = await signUp(server.url, 'Guesser');
  await Promise.all(Array.from({ length: 10 }, () => change(user, { currentPassword: 'not-it' })));
  expect((await change(user)).status).toBe(429);
  expect((await user.request('POST', '/api/account/delete', { password: PASSWORD })).status).toBe(429);
});

test.each([
  ['(iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1', 'Safari', 'iPhone'],
  ['(Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36', 'Chrome', 'Android'],
  ['(Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0', 'Edge', 'Windows'],
  ['(Macintosh; Intel Mac OS X 10.15; rv:128.0) Gecko/20100101 Firefox/128.0', 'Firefox', 'macOS'],
  ['curl/8.5.0', null, null],
  ['', null, null],
])('%s is %s on %s', (userAgent, browser, system) => {
  expect(readUserAgent(userAgent)).toEqual({ browser, system });
});

test('devices are listed, and signed out with their sockets, by their owner alone', async () => {
  const [user, stranger] = await Promise.all([signUp(server.url, 'Owner'), signUp(server.url, 'Stranger')]);
  const phone = new ApiClient(server.url);
  await phone.request(
    'POST',
    '/api/auth/login',
    { email: user.email, password: PASSWORD },
    { 'user-agent': '(Android 14) Firefox/128.0' },
  );
  const third = await user.signInAgain();
  await server.sql(`update session set last_seen_at = now() - interval '1 day' where user_id = $1`, [
    user.id,
  ]);
  const closed = once((await (await deviceOf(phone)).listen()).socket, 'close');

  const { devices } = await user.ok('GET', '/api/account');
  expect(devices).toMatchObject([
    { current: true },
    { current: false, browser: 'Firefox', system: 'Android' },
    { current: false },
  ]);
  expect(devices.map(({ lastSeenAt, signedInAt }) => lastSeenAt > signedInAt)).toEqual([true, true, false]);

  const path = `/api/account/devices/${devices[1].id}`;
  expect((await stranger.request('DELETE', path)).status).toBe(404);
  await user.ok('DELETE', path);
  expect((await closed)[0]).toBe(CLOSE_UNAUTHORIZED);
  expect([await statusOf(phone), await statusOf(third)]).toEqual([401, 200]);
  await user.ok('DELETE', '/api/account/devices');
  expect([await statusOf(user), await statusOf(third), await statusOf(stranger)]).toEqual([200, 401, 200]);
});

async function upload(client) {
  const id = nanoid();
  await client.fetch(`/api/objects/${id}`, { method: 'PUT', body: await photo({ width: 40, height: 40 }) });
  return id;
}

/** Someone with a part in everything, and the person whom they dealt with. */
async function busyUser(firstName) {
  const user = await signUp(server.url, firstName, { phone: '512-555-0142' });
  const [partner, rival] = await Promise.all([
    signUp(server.url, 'Partner', { phone: '512-555-0177' }),
    signUp(server.url, 'Rival'),
  ]);
  const fileIds = [await upload(user), await upload(user), await upload(user), await upload(user)];
  const hire = async (creator, doer, fields = {}) => {
    const task = await creator.postTask(fields);
    await creator.ok('POST', `/api/bids/${(await doer.placeBid(task.id)).id}/accept`, {});
    return task.id;
  };
  const tasks = {
    open: (await user.postTask({ streetAddress: `1 ${firstName} Row` })).id,
    bidOn: (await partner.postTask()).id,
    invited: (await partner.postTask({ invitedDoerId: user.id })).id,
    hiring: await hire(user, partner, { accessNotes: `Ask for ${firstName}` }),
    hired: await hire(partner, user, { streetAddress: '9 Private Lane' }),
    done: await hire(partner, user),
  };
  await user.placeBid(tasks.bidOn);
  await rival.placeBid(tasks.bidOn, { message: 'A rival offer' });
  await rival.placeBid(tasks.open, { message: 'A rival offer' });

  const [mine, theirs, rivals] = await Promise.all([user, partner, rival].map(deviceOf));
  const act = async (device, ...work) => {
    await device.sync();
    for (const [name, input] of work) await device.queue(name, input);
    await device.sync();
    expect(await device.replica.notSent.toArray()).toEqual([]);
  };
  const messageId = nanoid();
  await act(
    theirs,
    ['job.complete', { taskId: tasks.done }],
    ['review.submit', { taskId: tasks.done, reviewId: nanoid(), rating: 5 }],
  );
  await act(
    mine,
    ['review.submit', { taskId: tasks.done, reviewId: nanoid(), rating: 4 }],
    ['profile.edit', { pictureId: fileIds[0] }],
    ['task.edit', { taskId: tasks.open, imageIds: [fileIds[1]] }],
    ['message.send', { messageId, receiverId: partner.id, content: 'An old message' }],
    ['message.send', { messageId: nanoid(), receiverId: partner.id, content: '', fileIds: [fileIds[2]] }],
  );
  await server.services.writer.mutate(SYSTEM, archiveMessage, { messageId });
  await act(
    rivals,
    [
      'report.submit',
      {
        kind: 'person',
        targetId: user.id,
        reason: 'spam',
        details: `${firstName} Sample writes from ${user.email}`,
      },
    ],
    ['person.block', { personId: user.id }],
  );
  await server.jobsDone();
  return { user, partner, rival, tasks, fileIds };
}

test("the export holds everything of the user's, and nothing private of others", async () => {
  const { user, partner, tasks, fileIds } = await busyUser('Exporter');
  const { body, headers } = await user.request('GET', '/api/account/export');
  expect(headers.get('content-disposition')).toMatch(/^attachment/);
  expect(headers.get('content-type')).toMatch(/json/);
  expect(body).toMatchObject({
    profile: { email: user.email, phone: '+15125550142' },
    messages: [{ content: 'An old message', archived: true }, { attachments: [{ id: fileIds[2] }] }],
  });
  expect(body.tasks.map(({ id }) => id).sort()).toEqual(Object.values(tasks).sort());
  const counts = ['addresses', 'bids', 'agreements', 'reviews', 'files', 'devices'].map(
    (name) => body[name].length,
  );
  expect(counts).toEqual([2, 3, 3, 2, 4, 1]);
  expect((await user.fetch(new URL(body.files[0].url).pathname)).status).toBe(200);
  for (const secret of [partner.email, '5550177', 'Private Lane', 'A rival offer', 'writes from', 'argon2'])
    expect(JSON.stringify(body)).not.toContain(secret);
});

async function tablesHolding(text) {
  const tables = await server.sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'graphile_worker')`,
  );
  const searches = tables.map(({ name }) => `select '${name}' as name from ${name} t where t::text ilike $1`);
  return (await server.sql(searches.join(' union '), [`%${text}%`])).map(({ name }) => name);
}

test('deleting an account ends its work and erases it, even if the clearing up fails half-way', async () => {
  const { user, partner, tasks, fileIds } = await busyUser('Leaver');
  const files = await server.sql('select id, digest from file where owner_id = $1', [user.id]);
  const keys = files.flatMap((file) => [storageKey(file, 'full'), storageKey(file, 'thumbnail')]);
  const storedFiles = async () =>
    (await Promise.all(keys.map((key) => server.services.storage.get(key)))).filter(Boolean).length;
  const other = await user.signInAgain();
  expect(await tablesHolding('Leaver')).toEqual(
    expect.arrayContaining(['public.profile', 'public.feed_row', 'public.report', 'public.address']),
  );
  expect(await storedFiles()).toBe(fileIds.length * 2);
  expect((await user.request('POST', '/api/account/delete', { email: user.email })).status).toBe(400);

  await server.sql(`alter table message add constraint outage check (attachments <> '[]') not valid`);
  await user.ok('POST', '/api/account/delete', { password: PASSWORD });
  expect([await statusOf(user), await statusOf(other), await logIn(user.email, PASSWORD)]).toEqual([
    401, 401, 401,
  ]);
  const failed = `select id from graphile_worker.jobs where last_error like '%outage%'`;
  await expect.poll(() => server.sql(failed), { timeout: 20_000 }).toHaveLength(1);
  await server.sql('alter table message drop constraint outage');
  await server.sql(`select graphile_worker.reschedule_jobs(array(${failed}), run_at := now())`);
  await expectFeedsToEqualPublish(server);
  await expectRulesToHold(server);

  const statuses = async () =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(tasks).map(async ([name, id]) => [
          name,
          (await server.sql('select status from task where id = $1', [id]))[0].status,
        ]),
      ),
    );
  expect(await statuses()).toEqual({
    open: 'cancelled',
    bidOn: 'open',
    invited: 'closed',
    hiring: 'cancelled',
    hired: 'cancelled',
    done: 'completed',
  });
  expect(
    await server.sql('select status from bid where doer_id = $1 and task_id = $2', [user.id, tasks.bidOn]),
  ).toEqual([{ status: 'withdrawn' }]);
  for (const trace of ['Leaver', user.email]) expect(await tablesHolding(trace)).toEqual([]);
  expect(await server.sql('select phone, location, status from profile where id = $1', [user.id])).toEqual([
    { phone: '', location: '', status: 'deleted' },
  ]);
  const holders = await tablesHolding(user.id);
  for (const table of ['password', 'session', 'replica', 'file'])
    expect(holders).not.toContain(`public.${table}`);
  expect(await storedFiles()).toBe(0);

  const kept = await partner.ok('GET', '/api/account/export');
  expect(kept.agreements.find(({ taskId }) => taskId === tasks.done).doer).toMatchObject({
    firstName: 'Deleted',
    lastName: 'user',
  });
  expect(kept.messages.map(({ content }) => content)).toEqual(['An old message', '[File deleted]']);
  expect(kept.reviews).toHaveLength(2);

  const history = await server.sql('select count(*) from task_event');
  await clearUp(server.services, user.id);
  expect(await server.sql('select count(*) from task_event')).toEqual(history);
  const again = {
    email: user.email,
    firstName: 'New',
    lastName: 'Sample',
    password: NEW,
    confirmPassword: NEW,
  };
  expect((await new ApiClient(server.url).ok('POST', '/api/auth/signup', again)).id).not.toBe(user.id);
});
