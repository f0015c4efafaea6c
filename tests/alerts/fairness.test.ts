import { nanoid } from 'nanoid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mailToQueue } from '../../sync-server/modules/account-mail/account-mail';
import { taskListOf } from '../../sync-server/platform/queue/backlog';
import { QUEUE_CONTENTS } from '../../sync-server/platform/queue/contents';
import { enqueue } from '../../sync-server/platform/queue/enqueue';
import { keepRunning } from '../../sync-server/platform/queue/runner';
import { signUp, taskFields } from '../support/api-client';
import { pushAll } from '../support/push-all';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

const tasks = (count: number, fields = {}) =>
  Array.from({ length: count }, (_, index) =>
    taskFields({ taskId: nanoid(), title: `Unit ${index}`, ...fields }),
  );

const matchesOf = async (doer) =>
  (await doer.ok('GET', '/api/notifications')).filter(({ topic }) => topic === 'match');

/** Runs work for the test with no worker taking what it queues, and gives that in the order of its turns. */
async function queuedBy(items: Parameters<typeof enqueue>[1][]) {
  const client = await server.services.database.pool.connect();
  try {
    await client.query('begin');
    for (const some of items) await enqueue(client, some);
    return (await client.query(`${QUEUE_CONTENTS} order by shown.priority, id`)).rows;
  } finally {
    await client.query('rollback');
    client.release();
  }
}

test('a reset shares no queue with sign-ups, and in a channel a message and a quiet account go first', async () => {
  const mail = (purpose, userId) => mailToQueue(server.services, purpose, `${userId}@example.com`, userId);
  const signUps = Array.from({ length: 300 }, (_, index) => mail('confirm-email', `new-${index}`));
  const mails = await queuedBy([signUps, [mail('reset-password', 'old')]]);
  const { queue } = mails.find(({ payload }) => payload.purpose === 'reset-password');
  expect(mails.filter((one) => one.queue === queue)).toHaveLength(1);

  const texts = (by, lane, count) =>
    Array.from({ length: count }, (_, index) => ({ type: 'text', queue: 'sms', by, lane, index }));
  const order = await queuedBy([
    texts('loud', 'bulk', 99),
    texts('quiet', 'bulk', 1),
    texts('loud', 'prompt', 1),
  ]);
  expect(order.slice(0, 3).map(({ payload }) => `${payload.by} ${payload.lane}`)).toEqual([
    'loud prompt',
    'quiet bulk',
    'loud bulk',
  ]);
});

test('while one account’s tasks are stuck, another’s task, a message and a deletion go through', async () => {
  // The stuck transaction holds the profiles of those whom it alerts, so a poster among them would wait for its lock.
  const [loud, quiet, doer, leaver] = await Promise.all(
    ['Lou', 'Quinn', 'Dan', 'Lee'].map((name) =>
      signUp(server.url, name, { location: 'Tulsa, OK', userType: name === 'Dan' ? 'doer' : 'creator' }),
    ),
  );
  await server.jobsDone();
  const gate = await server.services.database.pool.connect();
  await gate.query('select pg_advisory_lock(21)');
  await server.sql(`
    create function stuck() returns trigger language plpgsql as
      'begin perform pg_advisory_xact_lock_shared(21); return new; end';
    create trigger stuck before insert on notification for each row
      when (new.actor_id = '${loud.id}') execute function stuck()`);
  try {
    await pushAll(loud, 'task.post', tasks(40, { location: 'Tulsa, OK' }));
    await quiet.postTask({ location: 'Tulsa, OK' });
    await pushAll(quiet, 'message.send', [{ messageId: nanoid(), receiverId: doer.id, content: 'Hello' }]);
    await enqueue(server.services.database.pool, [
      { type: 'accounts:account-deleted', by: leaver.id, ...{ event: { personId: 'gone' } } },
    ]);
    const heard = async () => (await doer.ok('GET', '/api/notifications')).map(({ topic }) => topic).sort();
    await expect.poll(heard, { timeout: 20_000 }).toEqual(['match', 'message']);
    const waiting = () =>
      server.sql(
        `select distinct payload->>'by' as by from (${QUEUE_CONTENTS}) item where payload->'_cron' is null`,
      );
    await expect.poll(waiting, { timeout: 20_000 }).toEqual([{ by: loud.id }]);
  } finally {
    gate.release(true);
  }
  await server.jobsDone();
  expect(await matchesOf(doer)).toHaveLength(2);
});

test('a backlog runs together, and an item that fails holds up no other', async () => {
  const { pool } = server.services.database;
  const run = vi.fn(async (items) => {
    await Promise.resolve();
    if (items.some(({ index }) => index === 2)) throw new Error('It failed.');
  });
  await enqueue(
    pool,
    Array.from({ length: 30 }, (_, index) => ({ type: 'some', by: 'one', index })),
  );
  const taskList = taskListOf(pool, [{ name: 'some', together: true, run }]);
  const runner = await keepRunning(server.services, { concurrency: 1, crontab: '', taskList });
  onTestFinished(async () => {
    await runner.stop();
    await server.sql(`delete from graphile_worker._private_jobs where payload->>'type' = 'some'`);
  });
  const left = () =>
    server.sql(`select payload->'index' as index from (${QUEUE_CONTENTS}) item where task = 'some'`);
  await expect.poll(left, { timeout: 20_000 }).toEqual([{ index: 2 }]);
  expect(run.mock.calls.length).toBeLessThan(30);
});

test('a burst is one digest, which follows its tasks until none is left', async () => {
  const creator = await signUp(server.url, 'Cora');
  const [doer, picky] = await Promise.all(
    [{}, { alertKeywords: ['chimney'] }].map((profile) => signUp(server.url, 'Dan', profile)),
  );
  const first = await creator.postTask({ title: 'Sweep a chimney' });
  await server.jobsDone();
  const burst = tasks(20);
  await pushAll(creator, 'task.post', burst);
  await server.jobsDone();
  const [digest, ...others] = await matchesOf(doer);
  expect(others).toEqual([]);
  expect(digest).toMatchObject({
    title: expect.stringMatching(/^Cora.* has posted tasks that suit you$/),
    body: expect.stringMatching(/^For example: Unit \d+ · \$\d+ · Austin, TX$/),
    path: `/profile/${creator.id}`,
  });
  expect(await matchesOf(picky)).toMatchObject([{ title: 'New task for you', path: `/task/${first.id}` }]);

  // A later task of the burst brings it back, and sends nothing.
  await doer.ok('POST', '/api/notifications/read', {});
  const last = await creator.postTask({ title: 'The last' });
  await server.jobsDone();
  expect(await matchesOf(doer)).toMatchObject([{ id: digest.id, read: false }]);
  expect(await server.sql('select alerted from notification where id = $1', [digest.id])).toEqual([
    { alerted: 1 },
  ]);

  await pushAll(
    creator,
    'task.cancel',
    [last.id, ...burst.map(({ taskId }) => taskId)].map((taskId) => ({ taskId })),
  );
  await server.jobsDone();
  expect(await matchesOf(doer)).toMatchObject([
    { id: digest.id, body: expect.stringContaining('Sweep a chimney') },
  ]);
  await pushAll(creator, 'task.cancel', [{ taskId: first.id }]);
  await server.jobsDone();
  expect(await matchesOf(doer)).toEqual([]);
});
