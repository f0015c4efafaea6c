import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { VERIFIED_CREATORS } from '../../shared/protocol/feeds';
import { MINUTE } from '../../shared/values/time/time';
import { lookUp } from '../../web/http/lookup';
import { applySyncAnswer } from '../../web/replica/feeds';
import { catchUp } from '../../web/sync/pull';
import { signUpAdmin } from '../support/admin';
import { signUp } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let admin;
beforeAll(async () => {
  admin = await signUpAdmin(server);
});

const people = (...names) => Promise.all(names.map((name) => signUp(server.url, name)));
const holds = async ({ replica }, collection, id) => Boolean(await replica.rows(collection).get(id));
const verify = (user) => admin.ok('POST', `/api/admin/users/${user.id}/approve-verification`);
const unverify = (user) =>
  admin.ok('POST', `/api/admin/users/${user.id}/revoke-verification`, { reason: 'Forged' });

async function takeDown(reporter, targetId) {
  await reporter.ok('POST', '/api/reports', { kind: 'task', targetId, reason: 'Spam' });
  const [report] = await admin.ok('GET', '/api/admin/reports');
  await admin.ok('POST', `/api/admin/reports/${report.id}/take-down`);
}

/** A network on which the first answer arrives only after `meanwhile`. */
function slowly({ client }, meanwhile) {
  let delayed = false;
  return async (path, init) => {
    const answer = await client.fetch(path, init);
    if (!delayed) {
      delayed = true;
      await meanwhile();
    }
    return answer;
  };
}

describe('a lookup that is answered late', () => {
  test.each([
    ['task', (id) => ({ kind: 'task', id })],
    ['search', () => ({ kind: 'tasks' })],
  ])('brings back no taken-down %s result', async (_, query) => {
    const [creator, stranger] = await people('Cora', 'Sam');
    const [bad, good] = [await creator.postTask(), await creator.postTask()];
    const device = await deviceOf(stranger);
    const send = slowly(device, () => takeDown(stranger, bad.id).then(() => device.sync()));
    await lookUp(device.replica, send, query(bad.id));
    expect([await holds(device, 'tasks', bad.id), await holds(device, 'tasks', good.id)]).toEqual([
      false,
      true,
    ]);
  });

  test('still shows a task that left the feeds by being assigned', async () => {
    const [creator, doer, stranger] = await people('Cora', 'Dev', 'Sam');
    const { id } = await creator.postTask();
    const bid = await doer.placeBid(id);
    const device = await deviceOf(stranger);
    const send = slowly(device, () =>
      creator.ok('POST', `/api/bids/${bid.id}/accept`).then(() => device.sync()),
    );
    await lookUp(device.replica, send, { kind: 'task', id });
    expect((await device.replica.rows('tasks').get(id)).view.status).toBe('assigned');
  });

  test.each([
    ['person', 'cards'],
    ['reviews', 'publicReviews'],
  ])('brings back no %s of a profile that was made private', async (kind, collection) => {
    const [creator, doer, stranger] = await people('Cora', 'Dev', 'Sam');
    const { id } = await creator.postTask();
    await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
    await creator.ok('POST', `/api/tasks/${id}/complete`);
    for (const user of [creator, doer]) await user.ok('POST', `/api/tasks/${id}/reviews`, { rating: 5 });
    await server.jobsDone();
    const device = await deviceOf(stranger);
    const send = slowly(device, () =>
      doer.ok('PATCH', '/api/users/privacy', { profilePrivacy: 'private' }).then(() => device.sync()),
    );
    await lookUp(device.replica, send, { kind, id: doer.id });
    expect(JSON.stringify(await device.views(collection))).not.toContain(doer.id);
  });

  test('brings back no limited card after its reader lost their verification', async () => {
    const [creator, doer] = await people('Cora', 'Dev');
    await doer.ok('PATCH', '/api/users/privacy', { profilePrivacy: 'limited' });
    await verify(creator);
    const device = await deviceOf(creator);
    const send = slowly(device, () => unverify(creator).then(() => device.sync()));
    await lookUp(device.replica, send, { kind: 'person', id: doer.id });
    expect(await holds(device, 'cards', doer.id)).toBe(false);
  });

  test('does not undo a later answer, for a task that no feed holds', async () => {
    const [creator, doer, stranger] = await people('Cora', 'Dev', 'Sam');
    const { id } = await creator.postTask();
    await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
    const device = await deviceOf(stranger);
    const ask = (send) => lookUp(device.replica, send, { kind: 'task', id });
    await ask(slowly(device, () => takeDown(stranger, id).then(() => ask(stranger.fetch))));
    expect(await holds(device, 'tasks', id)).toBe(false);
  });
});

test('a task that is found to be gone also leaves the searches that listed it', async () => {
  const [creator, stranger] = await people('Cora', 'Sam');
  const device = await deviceOf(stranger);
  const { id } = await creator.postTask();
  await lookUp(device.replica, stranger.fetch, { kind: 'tasks' });
  expect(await holds(device, 'tasks', id)).toBe(true);
  await takeDown(stranger, id);
  await lookUp(device.replica, stranger.fetch, { kind: 'task', id });
  expect(await holds(device, 'tasks', id)).toBe(false);
});

describe('a feed that was revoked', () => {
  const hasFeed = async ({ replica }) => Boolean(await replica.cursors.get(VERIFIED_CREATORS));

  async function verifiedDevice() {
    const [creator] = await people('Cora');
    await verify(creator);
    const device = await deviceOf(creator);
    expect(await hasFeed(device)).toBe(true);
    return device;
  }

  function skew(ms) {
    server.advance(ms);
    onTestFinished(() => server.advance(-ms));
  }

  test('goes though the server that says so has the slower clock', async () => {
    const device = await verifiedDevice();
    skew(-2 * MINUTE);
    await unverify(device.client);
    await device.sync();
    expect(await hasFeed(device)).toBe(false);
  });

  test('is not brought back by a late answer from the server with the faster clock', async () => {
    const device = await verifiedDevice();
    const send = slowly(device, async () => {
      skew(-10 * MINUTE);
      await unverify(device.client);
      await device.sync();
    });
    await catchUp(device.replica, send);
    expect(await hasFeed(device)).toBe(false);
  });

  test('goes after a restore has set the counters back', async () => {
    const device = await verifiedDevice();
    const { plan } = await device.replica.readMeta();
    await device.replica.meta.update('meta', { plan: { ...plan, madeAt: plan.madeAt + 100_000 } });
    await unverify(device.client);
    const { socket, frames } = await device.listen();
    socket.close();
    // The stream cannot tell a restore from a late frame, and leaves it to a pull.
    expect(await applySyncAnswer(device.replica, frames[0])).toBe(false);
    await device.sync();
    expect(await hasFeed(device)).toBe(false);
  });
});
