import { once } from 'node:events';
import { nanoid } from 'nanoid';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PROTOCOL_VERSION } from '../../shared/protocol/constants';
import { DAY, MINUTE } from '../../shared/values/time/time';
import { ApiClient, signUp, taskFields } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile, TestServer } from '../support/test-server';

const LOW = { REQUESTS_PER_MINUTE: '40', CHANGES_PER_DAY: '12', SOCKETS_PER_USER: '2', METRICS_PORT: '0' };
const ordinary = serverForFile();
const [one, two] = [new TestServer(LOW), new TestServer(LOW)];
beforeAll(async () => two.start((await one.start()).database));
afterAll(async () => {
  await two.stop();
  await one.destroy();
});

/** To the start of a day, so that no window ends during a test. */
function newDay() {
  const ms = DAY - (one.services.clock() % DAY);
  for (const server of [one, two]) server.advance(ms);
}

test('requests are counted for each account across processes, and for each address when signed out', async () => {
  const [user, colleague] = await Promise.all(['Ada', 'Bo'].map((name) => signUp(one.url, name)));
  const elsewhere = await user.signInAgain(two.url);
  newDay();
  const statuses = async (client, count) => {
    const answers = await Promise.all(
      Array.from({ length: count }, () => client.request('GET', '/api/config')),
    );
    return [...new Set(answers.map(({ status }) => status))];
  };
  expect([await statuses(user, 20), await statuses(elsewhere, 20)]).toEqual([[200], [200]]);
  for (const server of [one, two]) await server.services.meter.share();
  const refused = await vi.waitFor(
    async () => {
      const answers = await Promise.all(
        [user, elsewhere].map((client) => client.request('GET', '/api/config')),
      );
      expect(answers.map(({ status }) => status)).toEqual([429, 429]);
      return answers[0];
    },
    { timeout: 20_000, interval: 1100 },
  );
  expect(refused.body.message).toMatch(/40 requests a minute/);
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect(await statuses(new ApiClient(one.url), 41)).toEqual(expect.arrayContaining([200, 429]));
  expect(await statuses(colleague, 1)).toEqual([200]);
  for (const server of [one, two]) server.advance(MINUTE);
  expect(await statuses(user, 1)).toEqual([200]);
});

test('work past the day’s changes waits in the outbox, and goes the next day', async () => {
  newDay();
  const device = await deviceOf(await signUp(one.url, 'Ada'));
  for (let count = 0; count < 12; count++) await device.queue('profile.edit', { firstName: `Name ${count}` });
  await device.sync();
  await device.queue('profile.edit', { firstName: 'Last' });
  await expect(device.sync()).rejects.toThrow(/12 changes a day/);
  newDay();
  await device.sync();
  expect(await device.client.ok('GET', '/api/auth/user')).toMatchObject({ firstName: 'Last' });
});

test('a week’s outbox drains with nothing refused', async () => {
  const [user, other] = await Promise.all(['Ada', 'Bo'].map((name) => signUp(ordinary.url, name)));
  const device = await deviceOf(user);
  const entries = Array.from({ length: 700 }, (_, n) => ({
    name: 'message.send',
    input: { messageId: nanoid(), receiverId: other.id, content: `Note ${n}` },
    time: Date.now() - 7 * DAY,
    about: '',
    aggregates: [],
  }));
  const { replicaId } = device.replica;
  const caller = { protocol: PROTOCOL_VERSION, ...device.replica.owner, replicaId, cursors: [] };
  for (let n = 0; n < entries.length; n += 50)
    await user.ok('POST', '/api/sync/push', {
      ...caller,
      entries: entries.slice(n, n + 50).map((entry, index) => ({ ...entry, n: n + index + 1 })),
    });
  expect(await ordinary.sql('select from message where sender_id = $1', [user.id])).toHaveLength(700);
});

test('sockets are limited for each user, and in the size of a frame', async () => {
  newDay();
  const device = await deviceOf(await signUp(one.url, 'Ada'));
  const [first, second] = [await device.listen(), await device.listen()];
  await expect(device.listen()).rejects.toThrow(/429/);
  first.socket.send('x'.repeat(33 * 1024));
  await once(first.socket, 'close');
  const third = await vi.waitFor(() => device.listen(), { timeout: 20_000, interval: 200 });
  for (const { socket } of [second, third]) socket.close();
});

test('a socket that does not read is dropped, and the others go on', async () => {
  const author = await signUp(ordinary.url, 'Ada');
  const device = await deviceOf(author);
  const [deaf, awake] = [await device.listen(), await device.listen()];
  deaf.socket.pause();
  // More than the kernel's buffers hold, written straight to the feed since only its size matters.
  const feed = `user:${author.id}`;
  for (let round = 0; round < 24; round++) {
    await ordinary.sql(
      `with head as (update feed set version = version + 1 where name = $1 returning version)
       insert into feed_row (feed, collection, id, aggregate, version, revision, view, digest, hash)
       select $1, 'filler', $2::text, 'filler:1', version, 1, jsonb_build_object('id', repeat('x', 700000)), '', 0 from head`,
      [feed, round],
    );
    await author.ok('PUT', '/api/users/profile', { lastName: `Round ${round}` });
    await vi.waitFor(
      () =>
        expect(
          awake.frames
            .flatMap(({ pages }) => pages.flatMap(({ rows }) => rows))
            .some(({ id }) => id === String(round)),
        ).toBe(true),
      { timeout: 20_000, interval: 10 },
    );
  }
  deaf.socket.on('error', () => undefined).resume();
  await new Promise((resolve) => deaf.socket.on('close', resolve));
  expect(deaf.frames.length).toBeLessThan(awake.frames.length);
  awake.socket.close();
});

test('a body that is too deep or too long is refused with the limit', async () => {
  const user = await signUp(ordinary.url, 'Ada');
  const post = async (body) => (await user.fetch('/api/tasks', { method: 'POST', body })).json();
  expect((await post(`{"title":${'['.repeat(200_000)}${']'.repeat(200_000)}}`)).message).toMatch(/20 levels/);
  expect((await post(JSON.stringify(taskFields({ title: 'x'.repeat(1_100_000) })))).message).toMatch(/1 MB/);
});

test('metrics name routes by their patterns, on a port of their own', async () => {
  newDay();
  const user = await signUp(one.url, 'Ada');
  await user.ok('GET', `/api/users/${user.id}`);
  const text = await (await fetch(`http://127.0.0.1:${one.metrics.server.address().port}/metrics`)).text();
  expect(text).toMatch(
    /nearhand_request_seconds_count{method="GET",route="\/api\/users\/:id",status="200"} 1/,
  );
  expect(text).toMatch(/nearhand_database_up 1/);
  expect(text).not.toContain(user.id);
  expect(await (await user.fetch('/metrics')).text()).not.toContain('nearhand_');
  expect(ordinary.metrics).toBeNull();
});
