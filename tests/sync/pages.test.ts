import { randomBytes } from 'node:crypto';
import { nanoid } from 'nanoid';
import { beforeAll, expect, test } from 'vitest';
import { PAGE_BYTES, PROTOCOL_VERSION } from '../../shared/protocol/constants';
import { Replica } from '../../web/replica/replica';
import { catchUpThroughCuts } from '../../web/sync/pull';
import { signUp, taskFields } from '../support/api-client';
import { expectReplicaToEqualFeeds } from '../support/invariants';
import { deviceOf, TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const TASKS = 70;
let author, reader;

beforeAll(async () => {
  [author, reader] = await Promise.all(['Cora', 'Dev'].map((name) => signUp(server.url, name)));
  const device = await deviceOf(author);
  for (let count = 0; count < TASKS; count++) {
    // Half of them compress well, which hides their size from the first cut.
    const description = count % 2 ? 'ñ'.repeat(5000) : randomBytes(2500).toString('hex');
    await device.queue(
      'task.post',
      taskFields({ taskId: nanoid(), description, location: count % 3 ? 'Austin, TX' : 'Remote' }),
    );
  }
  await device.sync();
  await server.jobsDone();
});

/** A first sync over a link that cuts any answer of more than `carries` bytes. */
async function firstSync(client, carries = Infinity) {
  const { installationId, userId } = await client.ok('GET', '/api/config');
  const device = new TestDevice(client, new Replica({ installationId, userId }, nanoid()));
  const seen = { answers: [], cuts: 0, slow: false };
  async function send(path, init) {
    const bytes = await (await client.fetch(path, init)).arrayBuffer();
    if (bytes.byteLength > carries) {
      seen.cuts++;
      return new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError('Cut')) }));
    }
    const { pages } = JSON.parse(Buffer.from(bytes).toString());
    seen.answers.push({ asked: JSON.parse(init.body).pageBytes, bytes: bytes.byteLength, pages });
    return new Response(bytes);
  }
  await catchUpThroughCuts(device.replica, send, () => (seen.slow = true));
  await expectReplicaToEqualFeeds(server, device);
  expect(await device.replica.rows('tasks').count()).toBe(TASKS);
  return seen;
}

test('pages are capped in bytes, and the user’s own feed waits for few public rows', async () => {
  const { answers } = await firstSync(reader);
  for (const { asked, bytes } of answers) expect(bytes).toBeLessThan(asked * 1.1);
  const [own, ...others] = answers[0].pages;
  expect(own).toMatchObject({ feed: `user:${reader.id}`, checksum: expect.any(Number) });
  expect(Buffer.byteLength(JSON.stringify(others))).toBeLessThan(20_000);
});

test('a large feed of the user’s own comes before any public row', async () => {
  const { answers } = await firstSync(author);
  expect(answers[0].pages).toMatchObject([{ feed: `user:${author.id}`, checksum: null }]);
});

test('pages shrink until they get through, and the link reads as slow', async () => {
  const { cuts, slow } = await firstSync(reader, 40_000);
  expect(cuts).toBeGreaterThan(1);
  expect(slow).toBe(true);
});

test('a row that is larger than the page still comes', async () => {
  const { installationId, userId } = await reader.ok('GET', '/api/config');
  const request = { protocol: PROTOCOL_VERSION, installationId, userId, pageBytes: PAGE_BYTES.least };
  const cursors = new Map();
  let tasks = 0;
  for (let more = true; more;) {
    const answer = await reader.ok('POST', '/api/sync/pull', { ...request, cursors: [...cursors.values()] });
    for (const { feed, to, checksum, rows } of answer.pages) {
      cursors.set(feed, { feed, version: to, checksum: checksum ?? 0 });
      tasks += rows.filter(({ collection }) => collection === 'tasks').length;
    }
    ({ more } = answer);
  }
  expect(tasks).toBe(TASKS);
});

test.each([
  [1, 'online'],
  [2, 'offline'],
])('after %i unanswered requests in a row, the device is %s', async (misses, state) => {
  const { replica } = await deviceOf(reader);
  const send = (path, init) =>
    misses-- > 0 ? Promise.reject(new TypeError('Failed')) : reader.fetch(path, init);
  expect(
    await catchUpThroughCuts(replica, send, () => undefined).then(
      () => 'online',
      () => 'offline',
    ),
  ).toBe(state);
});
