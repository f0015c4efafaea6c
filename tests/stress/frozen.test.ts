import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { accountAlert } from '../../shared/domain/alerts/notification';
import { phrase } from '../../shared/values/words/phrase';
import { limitWaits, takeYourTime } from '../../sync-server/platform/database/connection';
import { withLeasedLock } from '../../sync-server/platform/database/lease';
import { openPool } from '../../sync-server/platform/database/pool';
import { inTransaction } from '../../sync-server/platform/database/transaction';
import { startPrivatePostgres } from '../../sync-server/platform/private-postgres/start';
import { createLog } from '../../sync-server/platform/process/log';
import { enqueue } from '../../sync-server/platform/queue/enqueue';
import { signUp, taskFields, type ApiClient } from '../support/api-client';
import { query } from '../support/database';
import { tempDir } from '../support/temp-dir';
import { command, eventually, ownClient, ownDatabase, ownServer } from './own-servers';

const HOLD_AREAS = `begin; select from feed where name like 'area:%' for update`;
const BLOCKED = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

const post = (client: ApiClient, title: string, key = title) =>
  client.request('POST', '/api/tasks', taskFields({ title }), { 'Idempotency-Key': key });

/** Twenty writers to the held area, which is more than a pool has connections, beside a reader. */
async function expectOthersToGoOn(what: string, cora: ApiClient) {
  const began = performance.now();
  const reads = new Set<number>();
  let [first, slowest, done] = [0, 0, false];
  async function write(n: number) {
    for (let status = 0; status !== 201;) {
      ({ status } = await post(cora, `Sample job ${n}`));
      expect([201, 503]).toContain(status);
    }
    first ||= performance.now() - began;
  }
  const writing = Promise.all(Array.from({ length: 20 }, (_, n) => write(n))).finally(() => (done = true));
  for (; !done; await sleep(100)) {
    const asked = performance.now();
    for (const path of ['/healthz', '/api/tasks']) reads.add((await cora.request('GET', path)).status);
    slowest = Math.max(slowest, performance.now() - asked);
  }
  await writing;
  console.log(
    `${what}: a write after ${Math.round(first)} ms; the slowest reads took ${Math.round(slowest)} ms`,
  );
  expect([...reads]).toEqual([200]);
  // Or nothing was in the way.
  expect(first).toBeGreaterThan(3000);
  expect(first).toBeLessThan(10_000);
}

test('a process that freezes with a feed row, locks and an idempotency key holds up no other, and wakes harmlessly', async () => {
  const env = await ownDatabase();
  const [frozen, other] = await Promise.all([ownServer(env), ownServer(env)]);
  const onFrozen = await signUp(frozen.url, 'Cora');
  const cora = await onFrozen.signInAgain(other.url);
  await cora.postTask();

  const obstacle = await ownClient(env.DATABASE_URL);
  await obstacle.query(HOLD_AREAS);
  const interrupted = post(onFrozen, 'Interrupted job');
  await eventually(async () => expect(await query(env.DATABASE_URL, BLOCKED)).not.toEqual([]));
  frozen.signal('SIGSTOP');
  await obstacle.query('rollback');

  await expectOthersToGoOn('Frozen in a transaction', cora);
  expect((await post(cora, 'Interrupted job')).status).toBe(201);
  const listeners = `select from pg_stat_activity where datname = current_database() and query = 'listen nearhand'`;
  await eventually(async () => expect(await query(env.DATABASE_URL, listeners)).toHaveLength(1));

  frozen.signal('SIGCONT');
  expect((await interrupted).status).toBe(503);
  await eventually(async () => expect((await post(onFrozen, 'Interrupted job')).status).toBe(201));
  expect(await query(env.DATABASE_URL, `select from task where title = 'Interrupted job'`)).toHaveLength(1);
  await eventually(async () => expect(await query(env.DATABASE_URL, listeners)).toHaveLength(2));
  expect(await command(env, 'check')).toMatch(/^The feeds equal the rows/);
});

// A signal cannot be aimed at these moments, so a connection under the server's own limits stops at them.
test.each([
  ['Half a statement sent', (client) => client.connection.parse({ text: 'select 1' })],
  [
    'A result unread',
    (client) => {
      client.connection.stream.pause();
      client.query(`select repeat('x', 100000) from generate_series(1, 1000)`).catch(() => undefined);
    },
  ],
])('%s holds up no other process', async (what, stop) => {
  const env = await ownDatabase();
  const server = await ownServer(env);
  const cora = await signUp(server.url, 'Cora');
  await cora.postTask();
  const stuck = await ownClient(env.DATABASE_URL);
  await limitWaits(stuck, env.DATABASE_URL);
  await stuck.query(HOLD_AREAS);
  stop(stuck);
  await expectOthersToGoOn(what, cora);
  expect(server.log).toContain('Ended a database connection');
});

test('another process takes over the queue item of a frozen one, and it takes effect once', async () => {
  const env = await ownDatabase();
  const frozen = await ownServer(env);
  const cora = await signUp(frozen.url, 'Cora');
  const obstacle = await ownClient(env.DATABASE_URL);
  await obstacle.query('begin; lock table notification');
  const event = accountAlert(cora.id, Date.now(), {
    news: phrase('alert.disk-low'),
    detail: null,
    path: '/',
  });
  await enqueue(await ownClient(env.DATABASE_URL), [{ type: 'alerts:alerts-raised', event } as never]);
  await eventually(async () => expect(await query(env.DATABASE_URL, BLOCKED)).not.toEqual([]));
  frozen.signal('SIGSTOP');
  await obstacle.query('rollback');

  await ownServer(env);
  const alerts = () =>
    query(env.DATABASE_URL, `select revision from notification where id like '%~account~%'`);
  await eventually(async () => expect(await alerts()).toHaveLength(1), 15);
  const before = await alerts();
  frozen.signal('SIGCONT');
  await eventually(() => cora.postTask());
  expect([await alerts(), frozen.crashed]).toEqual([before, false]);
});

test('a frozen process loses the lock of migrations or of a card payment, and can tell when it wakes', async () => {
  const env = await ownDatabase();
  const script = `
    import { withLeasedLock } from './sync-server/platform/database/lease';
    await withLeasedLock(process.env.DATABASE_URL, { name: 'migrations', patienceMs: 0 }, async (confirm) => {
      console.log('held');
      await new Promise((resolve) => process.stdin.once('data', resolve));
      console.log(await confirm().then(() => 'still held', () => 'lost'));
    });`;
  const holder = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  holder.kill('SIGSTOP');
  await ownServer(env);
  holder.kill('SIGCONT');
  holder.stdin.write('\n');
  expect(String(await once(holder.stdout, 'data'))).toBe('lost\n');
});

test('honest work outlasts every timeout', async () => {
  const { DATABASE_URL: url } = await ownDatabase();
  const writePool = openPool(url, createLog('silent'), 2);
  onTestFinished(() => writePool.end());
  const snapshot = inTransaction({ writePool }, async (db) => {
    await takeYourTime(db);
    await sleep(12_000);
    return db.query('select');
  });
  const locked = withLeasedLock(url, { name: 'sample', patienceMs: 0 }, (confirm) =>
    sleep(12_000).then(confirm),
  );
  const inLine = sleep(1000).then(() =>
    withLeasedLock(url, { name: 'sample', patienceMs: 0 }, (confirm) => confirm()),
  );
  const results = await Promise.all([writePool.query('select pg_sleep(12)'), snapshot, locked, inLine]);
  expect(results).toMatchObject(Array(4).fill({ rowCount: 1 }));
});

test('a frozen database gives 503s, and the server goes on when it wakes', async () => {
  const DATA_DIR = await tempDir();
  const postgres = await startPrivatePostgres(DATA_DIR);
  onTestFinished(() => postgres.stop());
  const server = await ownServer({ DATABASE_URL: postgres.url, DATA_DIR });
  const cora = await signUp(server.url, 'Cora');
  await cora.postTask();
  const rows = await query<{ pid: number }>(
    postgres.url,
    `select split_part(pg_read_file('postmaster.pid'), chr(10), 1)::int as pid
     union all select pid from pg_stat_activity where application_name = 'nearhand'`,
  );
  const signal = (name: string) => rows.forEach(({ pid }) => process.kill(pid, name));

  signal('SIGSTOP');
  const began = performance.now();
  const answers = await Promise.all([
    cora.request('GET', '/healthz'),
    cora.request('GET', '/api/tasks'),
    post(cora, 'Sample job'),
  ]).finally(() => signal('SIGCONT'));
  const waited = performance.now() - began;
  console.log(`A frozen database: 503 after ${Math.round(waited)} ms`);
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(waited).toBeLessThan(25_000);
  await eventually(async () => expect((await post(cora, 'Sample job')).status).toBe(201));
});
