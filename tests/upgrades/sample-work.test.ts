import { expect, onTestFinished, test } from 'vitest';
import { MUTATIONS } from '../../shared/registry/mutations';
import { signUp } from '../support/api-client';
import { IS_LONG } from '../support/long-tests';
import { deviceOf } from '../support/test-device';
import { TestServer } from '../support/test-server';
import { doSampleWork } from './sample-work';

test.runIf(IS_LONG)(
  'the work that a stored format holds has every mutation, and all of it lands',
  async () => {
    const server = await new TestServer().start();
    onTestFinished(() => server.destroy());
    const cora = await deviceOf(await signUp(server.url, 'Cora'));
    await doSampleWork(server, cora);
    const queued = (await cora.replica.outbox.toArray()).map(({ name }) => name);
    expect(new Set(queued)).toEqual(new Set(Object.keys(MUTATIONS)));
    await cora.sync();
    expect((await cora.replica.notSent.toArray()).map(({ input }) => input)).toEqual([{ taskId: 'nowhere' }]);
    expect(await cora.replica.outbox.count()).toBe(0);
  },
);
