import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { query } from '../../../tests/support/database';
import { serverForFile } from '../../../tests/support/test-server';
import { freeOrphanedItems, keepRunning } from './runner';

const server = serverForFile();

async function setDatabaseAway(away: boolean) {
  const name = new URL(server.database.url).pathname.slice(1);
  const sql = (text) => query(process.env.TEST_CLUSTER_URL, text);
  await sql(`alter database ${name} allow_connections ${!away}`);
  if (away)
    await sql(`select pg_terminate_backend(pid, 30000) from pg_stat_activity where datname = '${name}'`);
}

test('items that end while the database is away run again once it is back', async () => {
  const started: string[] = [];
  const gate = new EventEmitter();
  async function job({ name }) {
    const again = started.includes(name);
    started.push(name);
    if (again) return;
    await once(gate, name);
    if (name === 'fails') throw new Error('It failed.');
  }
  const log = server.services.log.child({});
  const logged = vi.spyOn(log, 'error');
  const names = ['succeeds', 'fails', 'succeeds later'];
  const runner = await keepRunning(
    { ...server.services, log },
    { concurrency: 3, crontab: '', taskList: { job } },
  );
  onTestFinished(() => runner.stop());
  await server.sql(`select graphile_worker.add_job('job', json_build_object('name', unnest($1::text[])))`, [
    names,
  ]);
  await expect.poll(() => started.length, { timeout: 30_000 }).toBe(3);

  await setDatabaseAway(true);
  const unrecorded = () =>
    logged.mock.calls.filter(([text]) => /^Failed to (complete|fail) jobs/.test(String(text)));
  for (const [index, name] of names.entries()) {
    gate.emit(name);
    await expect.poll(unrecorded, { timeout: 30_000 }).toHaveLength(index + 1);
  }
  await setDatabaseAway(false);

  await server.jobsDone();
  expect(started.sort()).toEqual([...names, ...names].sort());
});

test('the items of one queue follow each other without waiting for polls', async () => {
  const job = vi.fn();
  const runner = await keepRunning(server.services, { concurrency: 1, crontab: '', taskList: { job } });
  onTestFinished(() => runner.stop());
  // With a poll for each, these would outlast any wait for them.
  await server.sql(`select graphile_worker.add_job('job', queue_name => 'one') from generate_series(1, 60)`);
  // Not `jobsDone`, which wakes the workers itself.
  await expect.poll(() => job.mock.calls.length, { timeout: 50_000 }).toBe(60);
});

test('a queue goes on when its item is ended by a worker that had lost it', async () => {
  const gate = new EventEmitter();
  const job = vi.fn().mockImplementationOnce(() => once(gate, 'open'));
  const runner = await keepRunning(server.services, { concurrency: 1, crontab: '', taskList: { job } });
  onTestFinished(() => runner.stop());
  await server.sql(`select graphile_worker.add_job('job', queue_name => 'two') from generate_series(1, 2)`);
  await expect.poll(() => job.mock.calls.length, { timeout: 30_000 }).toBe(1);
  await server.sql(
    `update graphile_worker._private_job_queues set locked_at = locked_at - interval '1 minute'`,
  );
  const locked = () => server.sql('select from graphile_worker._private_job_queues where not is_available');
  await freeOrphanedItems(server.services.database.pool);
  expect(await locked()).toHaveLength(1);

  // All that the other worker's completion does.
  await server.sql('delete from graphile_worker._private_jobs where locked_at is not null');
  gate.emit('open');
  await freeOrphanedItems(server.services.database.pool);
  await server.jobsDone();
  expect(job).toHaveBeenCalledTimes(2);
});
