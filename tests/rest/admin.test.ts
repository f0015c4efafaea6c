import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addDays } from '../../shared/domain/admin/period';
import { CLOSE_UNAUTHORIZED } from '../../shared/protocol/constants';
import { DAY, HOUR } from '../../shared/values/time/time';
import { ROUTES } from '../../sync-server/app/modules';
import { storageKey } from '../../sync-server/modules/files/receive';
import { sweepFiles } from '../../sync-server/modules/files/upkeep';
import { makeAdmin, signUpAdmin } from '../support/admin';
import { ApiClient, signUp } from '../support/api-client';
import { pdf, photo } from '../support/images';
import { expectFeedsToEqualPublish } from '../support/invariants';
import { tokenIn } from '../support/invited';
import { deviceOf } from '../support/test-device';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile();
let admin;

beforeAll(async () => (admin = await signUpAdmin(server)));

const people = (...names) => Promise.all(names.map((name) => signUp(server.url, name)));
const get = (path) => admin.ok('GET', `/api/admin/${path}`);
const post = (path, body?) => admin.request('POST', `/api/admin/${path}`, body);
const ids = (rows) => rows.map(({ id }) => id);

async function upload(user, body) {
  const { id } = await user.ok('POST', '/api/objects/upload');
  const path = `/api/objects/${id}`;
  expect((await user.fetch(path, { method: 'PUT', body })).status).toBe(200);
  const [file] = await server.sql('select id, digest from file where id = $1', [id]);
  return { id, path, key: storageKey(file, 'full') };
}

const isOnDisk = async ({ key }) => Boolean(await server.services.storage.get(key));

async function hire(creator, doer, task = {}, bid = {}) {
  const { id } = await creator.postTask(task);
  await creator.ok('POST', `/api/bids/${(await doer.placeBid(id, bid)).id}/accept`);
  return id;
}

test('every admin route refuses visitors, members and a former admin', async () => {
  const [member, former] = await people('Sam', 'Fay');
  await makeAdmin(server, former);
  await former.ok('GET', '/api/admin/users');
  await post(`users/${former.id}/revoke-admin`);
  const routes = ROUTES.filter(({ path }) => path.startsWith('/api/admin/'));
  expect(routes.length).toBeGreaterThan(15);
  for (const { method, path } of routes) {
    const statuses = [];
    for (const client of [new ApiClient(server.url), member, former])
      statuses.push((await client.request(method, String(path).replace(':id', member.id))).status);
    expect(statuses, String(path)).toEqual([401, 403, 403]);
  }
});

describe('users', () => {
  const doer = (fields) => post('doers', { firstName: 'Dev', lastName: 'Sample', ...fields });

  test('search reads what is typed as text, and pages', async () => {
    const { body: zoe } = await doer({ email: 'foo@example.com', firstName: 'Zoë' });
    const { body: sure } = await doer({ email: 'sure@example.com', firstName: '100% Sure' });
    await doer({ email: 'x1000@example.com' });
    const search = async (text) => ids(await get(`users?search=${encodeURIComponent(text)}`));
    for (const text of [' Foo@Example.com ', 'zoe', 'sample ZOË'])
      expect(await search(text)).toEqual([zoe.id]);
    expect(await search('100%')).toEqual([sure.id]);
    expect(await search(`_' or true --`)).toEqual([]);

    const first = await admin.request('GET', '/api/admin/users?limit=2');
    const rest = await admin.ok('GET', /<(.*)>/.exec(first.headers.get('link'))[1]);
    expect(ids([...first.body, ...rest])).toEqual(ids(await get('users')).slice(0, 4));
    expect(ids(await get('users?show=admins'))).toEqual([admin.id]);
  });

  test('an added doer is listed at once, and only their newest link lets them in', async () => {
    const { status, body: added } = await doer({
      email: ' Pat@Example.com ',
      phone: '(512) 555-0123',
      location: 'austin tx',
      services: [
        { category: '', rate: '', experience: '', description: '' },
        { category: 'Property Inspection', rate: '$85', experience: 'expert', description: 'Basements' },
      ],
      qualifications: ['Background check completed'],
      isAdmin: true,
    });
    expect(status).toBe(201);
    expect(added).toMatchObject({
      email: 'pat@example.com',
      userType: 'doer',
      location: 'Austin, TX',
      invited: true,
      isAdmin: false,
      isChekrVerified: false,
      serviceProfile: { services: [{ category: 'Home Inspection', rate: '85.00', experience: '5+ years' }] },
    });
    expect(ids(await (await deviceOf(admin)).views('cards'))).toContain(added.id);
    expect(await doer({ email: 'PAT@example.com' })).toMatchObject({
      status: 409,
      body: { fields: { email: expect.stringContaining('already exists') } },
    });

    const { body: again } = await post(`users/${added.id}/invitation`);
    const password = { password: 'attic-ladder-4', confirmPassword: 'attic-ladder-4' };
    const accept = (link) =>
      new ApiClient(server.url).request('POST', '/api/auth/invitation', {
        token: tokenIn(link.invitationURL),
        ...password,
      });
    expect((await accept(added)).status).toBe(410);
    expect((await accept(again)).body.id).toBe(added.id);
    expect(ids(await get('users?show=invited'))).not.toContain(added.id);
    expect((await post(`users/${added.id}/invitation`)).status).toBe(409);
  });

  test('someone who joined by themself gets no link, even with no password or session', async () => {
    const user = await signUp(server.url, 'Sam', { onboarded: false });
    await user.ok('POST', '/api/auth/logout');
    await server.sql('delete from password where user_id = $1', [user.id]);
    expect((await post(`users/${user.id}/invitation`)).status).toBe(409);
  });

  test('suspension closes open sockets and clears other devices, and restoring undoes it', async () => {
    const [user] = await people('Cora');
    const task = await user.postTask();
    const { socket } = await (await deviceOf(user)).listen();
    const closed = once(socket, 'close');
    const other = await deviceOf(admin);
    async function held() {
      await server.jobsDone();
      await other.sync();
      return [
        ids(await other.views('cards')).includes(user.id),
        ids(await other.views('tasks')).includes(task.id),
      ];
    }
    expect(await held()).toEqual([true, true]);

    const { body } = await post(`users/${user.id}/suspend`, { reason: 'Spam' });
    expect(body).toMatchObject({ status: 'suspended', suspensionReason: 'Spam' });
    expect((await closed)[0]).toBe(CLOSE_UNAUTHORIZED);
    expect((await user.request('GET', '/api/auth/user')).status).toBe(401);
    expect(await held()).toEqual([false, false]);

    await post(`users/${user.id}/restore`);
    expect(await held()).toEqual([true, true]);
    await user.signInAgain();
  });

  test('a batch has a result for each user, and an audit entry for each change', async () => {
    const [one, two] = await people('Cora', 'Dev');
    const batch = { type: 'suspend', targetUsers: [one.id, admin.id, 'nobody', two.id, one.id] };
    expect((await post('batch', batch)).body.fields).toEqual({ reason: 'Reason is required.' });

    const { body } = await post('batch', { ...batch, parameters: { reason: 'Fake accounts' } });
    expect(body.results).toEqual([
      { userId: one.id, ok: true, message: null },
      { userId: admin.id, ok: false, message: 'You cannot suspend yourself.' },
      { userId: 'nobody', ok: false, message: 'User not found.' },
      { userId: two.id, ok: true, message: null },
    ]);
    expect((await two.request('GET', '/api/auth/user')).status).toBe(401);
    const entries = (await get('audit')).filter(({ targetId }) => targetId === body.id);
    expect(entries.map(({ person }) => person.fullName).sort()).toEqual(['Cora Sample', 'Dev Sample']);
    expect(entries[0]).toMatchObject({ action: 'suspend', admin: { id: admin.id }, note: 'Fake accounts' });
  });

  test('of two admins who demote each other at once, one stays', async () => {
    const pair = [await signUpAdmin(server), await signUpAdmin(server)];
    const answers = await Promise.all(
      pair.map((one, at) => one.request('POST', `/api/admin/users/${pair[1 - at].id}/revoke-admin`)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  });
});

test.each([
  ['approve', { chekrScore: '92' }, { isChekrVerified: true, chekrScore: 92 }],
  ['reject', { reason: 'Blurred' }, { verificationStatus: 'rejected', verificationReason: 'Blurred' }],
])('to %s a verification deletes its documents', async (verdict, given, expected) => {
  const [user] = await people('Dev');
  const files = [await upload(user, await photo()), await upload(user, pdf())];
  await user.ok('PUT', '/api/users/verification', {
    provider: 'manual',
    documents: files.map(({ path }) => path),
  });
  expect(await get('verifications')).toMatchObject([
    { id: user.id, documents: [{ kind: 'image' }, { kind: 'pdf' }] },
  ]);
  expect((await get('queues')).verifications).toBe(1);
  expect((await admin.fetch(files[0].path)).headers.get('cache-control')).toBe('no-store');
  const kept = () =>
    Promise.all(files.map(async (file) => [(await admin.fetch(file.path)).status, await isOnDisk(file)]));
  expect((await kept()).flat()).toEqual([200, true, 200, true]);

  await post(`users/${user.id}/${verdict}-verification`, given);
  await server.jobsDone();
  expect(await user.ok('GET', '/api/auth/user')).toMatchObject({ ...expected, verificationDocuments: [] });
  expect((await kept()).flat()).toEqual([404, false, 404, false]);
  expect(await get('verifications')).toEqual([]);
});

describe('reports', () => {
  const report = (user, kind, targetId) =>
    user.ok('POST', '/api/reports', { kind, targetId, reason: 'spam' });

  test('taking a task down resolves every report on it, and releases its photo', async () => {
    const [creator, doer, stranger] = await people('Cora', 'Dev', 'Sam');
    const file = await upload(creator, await photo());
    const { id } = await creator.postTask({ imageURLs: [file.path] });
    for (const user of [doer, stranger]) await report(user, 'task', id);
    const [first, second] = await get('reports');
    expect(first).toMatchObject({
      reporter: { id: doer.id },
      author: { fullName: 'Cora Sample' },
      excerpt: expect.stringContaining('north wall'),
      files: [{ id: file.id }],
      openReports: 2,
    });
    expect(await isOnDisk(file)).toBe(true);

    expect((await post(`reports/${first.id}/take-down`)).body.status).toBe('taken-down');
    expect((await post(`reports/${second.id}/dismiss`)).status).toBe(409);
    expect(await get('reports')).toEqual([]);
    expect(await get('reports?status=resolved')).toHaveLength(2);
    expect((await stranger.request('GET', `/api/tasks/${id}`)).status).toBe(404);
    await server.jobsDone();
    server.advance(2 * DAY);
    await sweepFiles(server.services);
    expect(await isOnDisk(file)).toBe(false);
  });

  test('a review is shown with its author, and stops counting once taken down', async () => {
    const [creator, doer] = await people('Cora', 'Dev');
    const id = await hire(creator, doer);
    await creator.ok('POST', `/api/tasks/${id}/complete`);
    await creator.ok('POST', `/api/tasks/${id}/reviews`, { rating: 1, comment: 'Rude words' });
    await doer.ok('POST', `/api/tasks/${id}/reviews`, { rating: 5 });
    const reviews = async () =>
      server.jobsDone().then(async () => (await doer.ok('GET', '/api/auth/user')).reviews);
    await report(doer, 'review', (await reviews())[0].id);
    const [listed] = await get('reports');
    expect(listed).toMatchObject({ excerpt: '1 of 5 stars\nRude words', author: { id: creator.id } });

    await post(`reports/${listed.id}/take-down`, { note: 'Abuse' });
    expect(await reviews()).toEqual([]);
    expect(await get('audit?limit=1')).toMatchObject([
      { action: 'take-down-review', person: { id: creator.id }, note: 'Abuse' },
    ]);
  });

  test('a message is blanked on devices, and a person loses their picture', async () => {
    const [sender, receiver] = await people('Cora', 'Dev');
    const picture = await upload(sender, await photo());
    await sender.ok('PUT', '/api/users/profile', { profilePictureURL: picture.path });
    const message = await sender.ok('POST', '/api/messages', {
      receiverId: receiver.id,
      content: 'Rude words',
    });
    await report(receiver, 'message', message.id);
    await report(receiver, 'person', sender.id);
    expect((await receiver.fetch(picture.path)).status).toBe(200);
    for (const { id } of await get('reports')) await post(`reports/${id}/take-down`);

    await server.jobsDone();
    const device = await deviceOf(receiver);
    expect(await device.views('messages')).toMatchObject([{ content: '', removed: true }]);
    expect(await device.views('conversations')).toMatchObject([
      { lastMessage: { content: '', standIn: { code: expect.stringContaining('removed') } } },
    ]);
    expect((await receiver.fetch(picture.path)).status).toBe(404);
    await expectFeedsToEqualPublish(server);
  });
});

test.each([
  ['overview?from=2026-02-30&to=2026-03-01', 'From must be a date'],
  ['overview?from=2026-03-02&to=2026-03-01', 'cannot end before'],
  ['fees.csv?from=2020-01-01&to=2026-01-01', 'at most 5 years'],
  ['fees?timeZone=Mars', 'IANA'],
  ['users?show=everyone', 'must be one of'],
  ['audit?offset=-1', 'whole number'],
])('%s is refused with its cause', async (path, cause) => {
  expect(await admin.request('GET', `/api/admin/${path}`)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(cause) },
  });
});

describe('figures', () => {
  const market = new TestServer();
  const day = addDays(new Date().toISOString().slice(0, 10), 2);
  const query = (timeZone, from = day) => new URLSearchParams({ from, to: addDays(day, 1), timeZone });
  let operator, doer;

  afterAll(() => market.destroy());

  // From 01:00 UTC, which is the evening before in Chicago.
  beforeAll(async () => {
    await market.start();
    market.advance(Date.parse(day) + HOUR - Date.now());
    [operator, doer] = [await signUpAdmin(market), await signUp(market.url, 'Zoë')];
    const complete = (id) => operator.ok('POST', `/api/tasks/${id}/complete`);
    await complete(await hire(operator, doer, { title: '=SUM(A1)' }, { amount: '150.50' }));
    const slow = [await operator.postTask(), await operator.postTask(), await operator.postTask()];
    market.advance(2 * HOUR);
    for (const { id } of slow.slice(1)) await doer.placeBid(id);
    market.advance(DAY + 12 * HOUR);
    await complete(await hire(operator, doer, { title: 'Fix "this", now' }, { amount: 1000 }));
    await hire(operator, doer);
  });

  test('the overview counts by the days of the zone that is asked for', async () => {
    const overview = (...period) => operator.ok('GET', `/api/admin/overview?${query(...period)}`);
    const { series, totals } = await overview('UTC');
    expect(series).toMatchObject([
      { day, tasks: 4, bids: 3, hires: 1 },
      { tasks: 2, bids: 2, hires: 2 },
    ]);
    expect(Math.round(series[0].medianSecondsToFirstBid / 3600)).toBe(2);
    expect(totals).toMatchObject({ tasks: 6, bids: 5, hires: 3 });
    expect(Math.round(totals.medianSecondsToFirstBid / 3600)).toBe(0);
    expect((await overview('America/Chicago')).series[0]).toEqual({
      day,
      tasks: 0,
      bids: 0,
      hires: 0,
      medianSecondsToFirstBid: null,
    });
  });

  test('the fee statement holds completed jobs alone, with totals, as JSON and as CSV', async () => {
    const statement = (zone) => operator.ok('GET', `/api/admin/fees?${query(zone)}`);
    expect(await statement('UTC')).toMatchObject({
      totals: { jobs: 2, amount: '1150.50', fee: '34.52' },
      doers: [{ id: doer.id, fee: '34.52', jobs: [{ fee: '4.52' }, { fee: '30.00' }] }],
    });
    expect((await statement('America/Chicago')).totals).toEqual({ jobs: 1, amount: '1000.00', fee: '30.00' });

    const response = await operator.fetch(`/api/admin/fees.csv?${query('UTC')}`);
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect((await response.text()).split('\r\n').slice(1)).toEqual([
      expect.stringContaining(`${day},Zoë Sample,${doer.email},'=SUM(A1),`),
      expect.stringMatching(/,"Fix ""this"", now",.+,1000\.00,3,30\.00$/),
      'Total,,,,,1150.50,,34.52',
      '',
    ]);
  });
});
