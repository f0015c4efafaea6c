import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ApiClient, bidFields, signUp, taskFields } from '../support/api-client';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const people = {};
let task, bid;

beforeAll(async () => {
  for (const name of ['creator', 'doer', 'rival', 'stranger']) people[name] = await signUp(server.url, name);
  people.visitor = new ApiClient(server.url);
});

beforeEach(async () => {
  task = await people.creator.postTask();
  bid = await people.doer.placeBid(task.id);
});

const at = (path) => path.replace('{task}', task.id).replace('{bid}', bid.id);

describe.each([
  [
    'PATCH',
    '/api/tasks/{task}',
    { title: 'New', status: 'completed' },
    'creator',
    { title: 'New', status: 'open' },
    403,
  ],
  [
    'DELETE',
    '/api/tasks/{task}',
    undefined,
    'creator',
    { status: 'cancelled', bids: [{ status: 'rejected' }] },
    403,
  ],
  [
    'PATCH',
    '/api/bids/{bid}',
    { amount: 16.5 },
    'doer',
    { amount: '16.50', fee: '0.50', doerReceives: '16.00' },
    403,
  ],
  ['PATCH', '/api/bids/{bid}', { status: 'accepted' }, 'creator', { status: 'accepted' }, 403],
  [
    'POST',
    '/api/bids/{bid}/accept',
    undefined,
    'creator',
    { status: 'accepted', task: { status: 'assigned' } },
    403,
  ],
  ['POST', '/api/bids/{bid}/confirm', undefined, 'doer', { needsConfirming: false }, 403],
  ['POST', '/api/bids/{bid}/decline', undefined, 'creator', { rejectedBecause: 'declined' }, 403],
  ['PATCH', '/api/bids/{bid}', { status: 'rejected' }, 'creator', { status: 'rejected' }, 403],
  ['DELETE', '/api/bids/{bid}', undefined, 'doer', { status: 'withdrawn' }, 403],
])('%s %s with %j', (method, path, body, right, expected, refused) => {
  test(`works for the ${right} and for nobody else`, async () => {
    for (const wrong of Object.keys(people).filter((name) => name !== right)) {
      const answer = await people[wrong].request(method, at(path), body);
      expect([wrong, answer.status, typeof answer.body.message]).toEqual([
        wrong,
        wrong === 'visitor' ? 401 : refused,
        'string',
      ]);
    }
    expect(await people[right].ok(method, at(path), body)).toMatchObject(expected);
  });
});

test('ids and statuses in a body grant nothing', async () => {
  const { creator, doer, rival } = people;
  expect(await rival.postTask({ creatorId: creator.id, status: 'completed', taskId: task.id })).toMatchObject(
    {
      creatorId: rival.id,
      status: 'open',
      budget: '200.00',
    },
  );
  expect(await rival.placeBid(task.id, { doerId: doer.id, status: 'accepted' })).toMatchObject({
    doerId: rival.id,
    status: 'pending',
  });
});

test('a bid is seen by its doer and the creator only', async () => {
  await people.rival.placeBid(task.id);
  const seen = {};
  for (const name of ['creator', 'doer', 'rival', 'stranger']) {
    const { bids, bidCount } = await people[name].ok('GET', at('/api/tasks/{task}'));
    seen[name] = [bids.length, bidCount, (await people[name].request('GET', at('/api/bids/{bid}'))).status];
  }
  expect(seen).toEqual({
    creator: [2, 2, 200],
    doer: [1, 2, 200],
    rival: [1, 2, 404],
    stranger: [0, 2, 404],
  });
  expect(await people.stranger.ok('GET', '/api/my-bids')).toEqual([]);
  expect((await people.doer.ok('GET', '/api/my-bids'))[0]).toMatchObject({
    id: bid.id,
    task: { creator: { fullName: 'creator Sample' } },
  });
  expect((await people.creator.ok('GET', '/api/my-tasks'))[0]).toMatchObject({
    id: task.id,
    bids: { length: 2 },
  });
});

test('a user’s type limits what they can start', async () => {
  const [creator, doer] = [await signUp(server.url, 'C'), await signUp(server.url, 'D')];
  await creator.ok('PUT', '/api/users/type', { userType: 'creator' });
  await doer.ok('PUT', '/api/users/type', { userType: 'doer' });
  expect((await doer.request('POST', '/api/tasks', taskFields())).status).toBe(403);
  expect((await creator.request('POST', '/api/bids', bidFields({ taskId: task.id }))).status).toBe(403);
  expect((await people.creator.request('POST', '/api/bids', bidFields({ taskId: task.id }))).status).toBe(
    403,
  );
  expect((await people.doer.request('POST', '/api/bids', bidFields({ taskId: task.id }))).status).toBe(409);
});

test('a revision that is named must be current, and one that is left out is', async () => {
  await people.creator.ok('PATCH', at('/api/tasks/{task}'), { title: 'Inspect two basements' });
  expect(
    (await people.rival.request('POST', '/api/bids', bidFields({ taskId: task.id, termsRevision: 1 }))).body,
  ).toMatchObject({
    code: 'terms-changed',
    changes: [{ label: 'Title', from: 'Inspect a basement', to: 'Inspect two basements' }],
  });
  expect((await people.rival.placeBid(task.id)).termsRevision).toBe(2);
  expect((await people.creator.request('POST', at('/api/bids/{bid}/accept'))).status).toBe(409);
  await people.doer.ok('POST', at('/api/bids/{bid}/confirm'));
  expect((await people.creator.ok('POST', at('/api/bids/{bid}/accept'))).task.assignedTo).toBe(
    people.doer.id,
  );
});

test('open tasks are filtered, and paged by a Link header', async () => {
  const { creator, stranger } = people;
  for (const title of ['a', 'b', 'c'])
    await creator.postTask({ title, category: 'pet care', location: 'Half% Zoë Yard' });
  await creator.postTask({ category: 'Pet Care', location: 'Halfway Acre Yard' });

  const first = await stranger.request('GET', '/api/tasks?category=Pet%20Care&location=Half%25&limit=2');
  const second = await stranger.request('GET', /<(.*)>; rel="next"/.exec(first.headers.get('link'))[1]);
  expect([...first.body, ...second.body].map(({ title }) => title).sort()).toEqual(['a', 'b', 'c']);
  expect(second.headers.get('link')).toBeNull();
  expect((await stranger.request('GET', '/api/tasks?limit=lots')).status).toBe(400);
});

test.each([
  '/api/tasks/nothing',
  '/api/tasks/%00',
  '/api/bids/%ff',
  '/api/users/nobody',
  '/api/messages/%00',
  '/api/nothing',
])('GET %s is a 404 with a message', async (path) => {
  expect(await people.doer.request('GET', path)).toMatchObject({ status: 404, body: { code: 'not-found' } });
});

test('a mistyped status is refused, and does not confirm terms that the doer has not seen', async () => {
  await people.creator.ok('PATCH', at('/api/tasks/{task}'), { description: 'The roof as well' });
  await expect(people.doer.ok('PATCH', at('/api/bids/{bid}'), { status: 'withdraw' })).rejects.toThrow(
    /status must be one of/,
  );
  expect(await people.doer.ok('GET', at('/api/bids/{bid}'))).toMatchObject({ needsConfirming: true });
});

test('a long answer is compressed for a client that accepts it', async () => {
  const { id, description } = await people.creator.postTask({ description: 'Damp. '.repeat(400).trim() });
  const answer = await people.creator.request('GET', `/api/tasks/${id}`, undefined, {
    'accept-encoding': 'gzip',
  });
  expect([answer.headers.get('content-encoding'), answer.body.description]).toEqual(['gzip', description]);
});
