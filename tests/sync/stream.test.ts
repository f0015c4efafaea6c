import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CLOSE_UNAUTHORIZED } from '../../shared/protocol/constants';
import { userFeed } from '../../shared/protocol/feeds';
import { Hub } from '../../sync-server/sync/hub';
import { callerOf } from '../../web/http/http';
import { applySyncAnswer } from '../../web/replica/feeds';
import { signUp } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile();

async function secondProcess() {
  const other = await new TestServer().start(server.database);
  onTestFinished(() => other.stop());
  return other;
}

function streamed(device, frames, collection) {
  return expect.poll(
    async () => {
      for (const frame of frames.splice(0)) expect(await applySyncAnswer(device.replica, frame)).toBe(true);
      return device.views(collection);
    },
    { timeout: 30_000 },
  );
}

const connect = (headers) =>
  new WebSocket(`${server.url.replace('http', 'ws')}/api/sync/stream`, { headers });

test('a change made through one process streams out of another, even from an area that was empty', async () => {
  const device = await deviceOf(await signUp(server.url, 'Dev'));
  const { frames } = await device.listen((await secondProcess()).url);

  const task = await (await signUp(server.url, 'Cora')).postTask({ location: 'Seattle, WA' });

  await streamed(device, frames, 'tasks').toMatchObject([{ id: task.id }]);
});

test('background work can wait until a change has gone out', async () => {
  const { database, clock, log } = server.services;
  const [user, hub, frames] = [await signUp(server.url, 'Cora'), new Hub(database.pool, 100, clock, log), []];
  hub.subscribe({ userId: user.id, send: (frame) => void frames.push(String(frame)) }, []);
  await hub.idle();
  const { id } = await user.postTask();

  hub.wake([userFeed(user.id)]);
  await nextTurn();
  await hub.delivered();

  expect(frames.at(-1)).toContain(id);
});

test('signing out closes that cookie’s sockets on every process, and no others', async () => {
  const user = await signUp(server.url, 'Dev');
  const elsewhere = await deviceOf(await user.signInAgain());
  const kept = await elsewhere.listen();
  const { socket } = await (await deviceOf(user)).listen((await secondProcess()).url);
  const closed = once(socket, 'close');

  await user.ok('POST', '/api/auth/logout');

  expect((await closed)[0]).toBe(CLOSE_UNAUTHORIZED);
  await elsewhere.client.ok('PUT', '/api/users/profile', { firstName: 'Still here' });
  await streamed(elsewhere, kept.frames, 'profiles').toMatchObject([{ firstName: 'Still here' }]);
});

test('an upgrade needs a cookie and our own origin', async () => {
  const { cookie } = await signUp(server.url, 'Dev');
  const refusal = async (headers) => (await once(connect(headers), 'error'))[0].message;
  expect(await refusal({})).toContain('401');
  expect(await refusal({ cookie, origin: 'https://elsewhere.example' })).toContain('403');
  expect(await refusal({ cookie, 'sec-fetch-site': 'same-site' })).toContain('403');
});

test('a socket that names another user is closed, and a cursor for their feed brings nothing', async () => {
  const [victim, snoop] = [await signUp(server.url, 'Cora'), await deviceOf(await signUp(server.url, 'Sam'))];
  const socket = connect({ cookie: snoop.client.cookie });
  await once(socket, 'open');
  socket.send(JSON.stringify({ ...callerOf(snoop.replica), userId: victim.id, cursors: [] }));
  expect((await once(socket, 'close'))[0]).toBe(CLOSE_UNAUTHORIZED);

  const cursors = [{ feed: `user:${victim.id}`, version: 0, checksum: 0 }];
  const answer = await snoop.client.ok('POST', '/api/sync/pull', { ...callerOf(snoop.replica), cursors });
  expect(JSON.stringify(answer)).toContain(snoop.client.email);
  expect(JSON.stringify(answer)).not.toContain(victim.email);
});
