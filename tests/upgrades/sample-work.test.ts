import { expect, test } from 'vitest';
import { MUTATIONS } from '../../shared/registry/mutations';
import { signUp } from '../support/api-client';
import { deviceOf } from '../support/test-device';
import { serverForFile } from '../support/test-server';
import { doSampleWork } from './sample-work';

const server = serverForFile();

test('the work that a stored format holds has every mutation, and all of it lands', async () => {
  const cora = await deviceOf(await signUp(server.url, 'Cora'));
  await doSampleWork(server, cora);
  const queued = (await cora.replica.outbox.toArray()).map(({ name }) => name);
  expect(new Set(queued)).toEqual(new Set(Object.keys(MUTATIONS)));
  await cora.sync();
  expect((await cora.replica.notSent.toArray()).map(({ input }) => input)).toEqual([{ taskId: 'nowhere' }]);
  expect(await cora.replica.outbox.count()).toBe(0);
});
