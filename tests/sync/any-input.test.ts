import { once } from 'node:events';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { userFeed } from '../../shared/protocol/feeds';
import { callerOf } from '../../web/http/http';
import { castOn } from '../fuzz/cast';
import { failedEntries, spoilEveryMutation } from '../fuzz/mutations';
import { seed, spoil } from '../fuzz/odd-values';
import { fuzzRoutes } from '../fuzz/routes';
import { Random } from '../simulation/random';
import { ApiClient, signUp, taskFields } from '../support/api-client';
import { expectRulesToHold } from '../support/invariants';
import { IS_LONG } from '../support/long-tests';
import { deviceOf, type TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile({ CHANGES_PER_DAY: '1000000', REQUESTS_PER_MINUTE: '1000000' });
const devices: TestDevice[] = [];
beforeAll(async () => {
  for (const name of ['Ada', 'Bo'])
    devices.push(await deviceOf(await signUp(server.url, name, { alertKeywords: ['nothing'] })));
});

async function send({ client, replica }: TestDevice, path: string, body: object) {
  const { status } = await client.request('POST', `/api/sync/${path}`, { ...callerOf(replica), ...body });
  expect(status, JSON.stringify(body)?.slice(0, 2000)).toBeLessThan(500);
  return status;
}

test('no nearly valid input to any mutation breaks a rule, a query or a job', async () => {
  await spoilEveryMutation(server, new Random(seed), IS_LONG ? 12 : 2);
  await expectRulesToHold(server);
});

test('no route answers an odd request with a 500', async () => {
  const { failures, statuses } = await fuzzRoutes(await castOn(server), new Random(seed), { tries: 1 });
  expect(failures).toEqual([]);
  expect([...statuses.keys()]).toEqual(expect.arrayContaining([200, 400, 401, 403]));
});

test('sizes are checked before contents, and a visitor sends only a little', async () => {
  const [{ client, replica }] = devices;
  const requirements = Array(200_000).fill(1);
  const said = 'requirements is far too long, with 200,000 entries.';
  const post = (by: ApiClient, path: string, body: object) => by.request('POST', path, body);
  expect(await post(client, '/api/tasks', taskFields({ requirements }))).toMatchObject({
    status: 400,
    body: { fields: { requirements: said } },
  });
  expect((await post(client, '/api/tasks', taskFields({ unknown: requirements }))).status).toBe(201);

  // One entry that is too large comes back refused, and does not hold up the outbox.
  const entries = [{ requirements }, {}].map((fields, at) => ({
    n: at + 1,
    name: 'task.post',
    input: taskFields({ taskId: `sized-${at}`, ...fields }),
    time: Date.now(),
  }));
  await client.ok('POST', '/api/sync/push', {
    ...callerOf(replica),
    replicaId: 'sized',
    entries,
    cursors: [],
  });
  expect(await server.sql(`select id from task where id like 'sized-%'`)).toEqual([{ id: 'sized-1' }]);

  const visitor = new ApiClient(server.url);
  expect((await post(visitor, '/api/auth/login', { requirements })).status).toBe(413);
  expect((await post(visitor, '/api/sync/push', { requirements })).status).toBe(401);
});

const cursorsOf = ({ client }: TestDevice) =>
  [userFeed(client.id), 'anywhere'].map((feed) => ({ feed, version: 1, checksum: 1 }));

test('no odd cursor, number, time or query gives a 500', async () => {
  const random = new Random(seed);
  const [device, other] = devices;
  const [cursors, { id }] = [cursorsOf(device), other.client];
  const filters = { search: 'damp', category: '', location: 'Austin', miles: 10, offset: 1 };
  const queries = [
    ...['task', 'person', 'name', 'reviews', 'notifications'].map((kind) => ({ kind, id, offset: 1 })),
    ...['tasks', 'doers', 'creators'].map((kind) => ({ kind, ...filters })),
    { kind: 'messages', conversationId: [id, device.client.id].sort().join('~'), before: 5 },
  ];
  const statuses = new Set();
  for (let run = 0; run < 30; run++) {
    const entries = [{ n: 1, name: 'task.post', input: taskFields({ taskId: random.id() }), time: 0 }];
    const bodies = {
      push: { replicaId: random.id(), entries, cursors },
      pull: { cursors },
      lookup: { query: random.pick(queries) },
    };
    for (const [path, body] of Object.entries(bodies))
      statuses.add(`${path} ${await send(device, path, spoil(body, random))}`);
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['push 200', 'pull 200', 'lookup 200', 'push 400']));
  expect(await failedEntries(server)).toEqual([]);
  await server.jobsDone();
});

test('any first frame is answered or closes its socket, and other sockets carry on', async () => {
  const random = new Random(seed);
  const [device, other] = devices;
  const { frames } = await other.listen();
  const hello = { ...callerOf(device.replica), cursors: cursorsOf(device) };
  const odd = Array.from({ length: 24 }, (_, run) =>
    JSON.stringify(
      run % 4 ? { ...hello, cursors: spoil(hello.cursors, random) } : (spoil(hello, random) ?? null),
    ),
  );
  const outcomes = new Set();
  for (const frame of [...odd, '{', Buffer.from([255, 0]), 'x'.repeat(100_000)]) {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/sync/stream`, {
      headers: { cookie: device.client.cookie },
    });
    await once(socket, 'open');
    socket.send(frame);
    // A page shows that the feeds could be read with these cursors.
    outcomes.add(
      await new Promise((resolve) =>
        socket
          .on('close', resolve)
          .on('message', (data) => JSON.parse(String(data)).pages.length && resolve('page')),
      ),
    );
    socket.terminate();
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['page', 1008, 1009]));

  const task = await other.client.postTask();
  await expect.poll(() => JSON.stringify(frames), { timeout: 30_000 }).toContain(task.id);
});
