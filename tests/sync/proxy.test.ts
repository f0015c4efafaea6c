import { once } from 'node:events';
import { nanoid } from 'nanoid';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Unreachable } from '../../web/http/http';
import { drain } from '../../web/sync/push';
import { signUp, taskFields } from '../support/api-client';
import { FaultProxy, type Fault } from '../support/fault-proxy';
import { deviceOf, type TestDevice } from '../support/test-device';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const proxy = new FaultProxy([server]);
let device: TestDevice;
beforeAll(async () => {
  device = await deviceOf(await signUp((await proxy.start()).url, 'Ada'));
});
afterAll(() => proxy.stop());

test.each<[Fault, answered: boolean, arrived: boolean]>([
  ['drop-request', false, false],
  ['html', false, false],
  [502, false, false],
  ['drop-answer', false, true],
  ['cut-json', false, true],
  ['repeat', true, true],
  ['repeat-late', true, true],
  ['stall', true, true],
  ['stall-answer', true, true],
])('a push that meets %s takes effect once', async (fault, answered, arrived) => {
  const taskId = nanoid();
  const stored = async () => (await server.sql('select from task where id = $1', [taskId])).length;
  await device.queue('task.post', taskFields({ taskId }));
  Object.assign(proxy, { rule: () => fault, stallMs: 20 });

  const failure = await drain(device.replica, device.client.fetch).catch((error) => error);
  expect(failure).toEqual(answered ? undefined : expect.any(Unreachable));
  expect(await stored()).toBe(Number(arrived));

  proxy.heal();
  await device.sync();
  expect([await stored(), await device.replica.outbox.count(), await device.replica.notSent.count()]).toEqual(
    [1, 0, 0],
  );
});

test('a websocket passes, is refused, or opens and says nothing', async () => {
  proxy.latencyMs = 5;
  const { socket } = await device.listen();
  proxy.cutSockets();
  await once(socket, 'close');

  proxy.rule = () => 'refuse';
  await expect(device.listen()).rejects.toThrow('403');

  proxy.rule = ({ websocket }) => websocket && 'silence';
  const silent = new WebSocket(`${proxy.url.replace('http', 'ws')}/api/sync/stream`, {
    headers: { cookie: device.client.cookie },
  });
  await once(silent, 'open');
  // The server would close a socket for this.
  silent.send('nonsense');
  await device.sync();
  expect(silent.readyState).toBe(WebSocket.OPEN);
});
