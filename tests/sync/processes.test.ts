import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { runTimers } from '../../sync-server/app/worker';
import { signUp } from '../support/api-client';
import { FaultProxy } from '../support/fault-proxy';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile();

test('behind a balancer, timers that two processes sweep at once each act once', async () => {
  const both = [server, await new TestServer().start(server.database)];
  onTestFinished(() => both[1].stop());
  const proxy = await new FaultProxy(both).start();
  onTestFinished(() => proxy.stop());
  const [creator, doer] = [await signUp(proxy.url, 'Cora'), await signUp(proxy.url, 'Dan')];
  await creator.postTask({ dueDate: 'Tomorrow' });
  const { id } = await creator.postTask({ repeat: 'weekly', dueDate: 'Flexible' });
  await doer.placeBid(id, { validUntil: Date.now() + DAY });

  for (const one of both) one.advance(20 * DAY);
  await Promise.all(both.map(({ services }) => runTimers(services)));
  await server.jobsDone();

  const counts = await server.sql('select type, count(*)::int from task_event group by 1');
  expect(Object.fromEntries(counts.map(({ type, count }) => [type, count]))).toEqual({
    posted: 3,
    'bid-placed': 1,
    'bid-expired': 1,
    expired: 1,
  });
});
