import { once } from 'node:events';
import { nanoid } from 'nanoid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CLOSE_OUTDATED, OLDEST_PROTOCOL } from '../../shared/protocol/constants';
import { callerOf } from '../../web/http/http';
import { watchOutdated } from '../../web/http/outdated';
import { catchUp } from '../../web/sync/pull';
import { drain } from '../../web/sync/push';
import { signUp, taskFields } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const TOO_OLD = { protocol: OLDEST_PROTOCOL - 1 };

test('an app that is too old is told so on push and pull, and its work lands after the update', async () => {
  const creator = await signUp(server.url, 'Cora');
  const phone = await deviceOf(creator);
  const told = vi.fn();
  onTestFinished(watchOutdated(told));
  const taskId = nanoid();
  await phone.queue('task.post', taskFields({ taskId }));
  const queued = await phone.replica.outbox.toArray();

  // What it sends need not be anything that the server can still read.
  const asOldApp = (path, init) =>
    creator.fetch(path, {
      ...init,
      body: JSON.stringify({ ...JSON.parse(init.body), ...TOO_OLD, cursors: 'of old' }),
    });
  for (const sync of [drain, catchUp])
    await expect(sync(phone.replica, asOldApp)).rejects.toMatchObject({ status: 426 });
  expect(told).toHaveBeenCalledTimes(2);
  expect(await phone.replica.outbox.toArray()).toEqual(queued);
  expect(await creator.ok('GET', '/api/my-tasks')).toEqual([]);

  await phone.sync();
  expect(await creator.ok('GET', '/api/my-tasks')).toMatchObject([{ id: taskId }]);
});

test('the stream closes with a code of its own', async () => {
  const { client, replica } = await deviceOf(await signUp(server.url, 'Dan'));
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/sync/stream`, {
    headers: { cookie: client.cookie },
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ ...callerOf(replica), ...TOO_OLD, cursors: [] }));
  expect((await once(socket, 'close'))[0]).toBe(CLOSE_OUTDATED);
});
