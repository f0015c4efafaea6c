import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from 'vitest';
import { startServer, type RunningServer } from '../../sync-server/app/server';
import { prepared } from '../../sync-server/platform/database/transaction';
import { createLog } from '../../sync-server/platform/process/log';
import { readSettings } from '../../sync-server/platform/settings/settings';
import { createMigratedDatabase, type TestDatabase } from './database';
import { NO_CAPS } from './no-caps';

const selectWaiting = prepared(
  'select task_identifier, last_error from graphile_worker.jobs where run_at <= now() or attempts > 0',
);

const WAKE_WORKERS = `select pg_notify('jobs:insert', '{"count":1}')`;

/** The real server, in this process, on a database of its own and with a clock that tests can move. */
export class TestServer {
  database: TestDatabase;
  private running: RunningServer;
  private skew = 0;

  constructor(private readonly env = {}) {}

  get url() {
    return this.running.url;
  }

  get metrics() {
    return this.running.metrics;
  }

  get services() {
    return this.running.services;
  }

  async start(database?: TestDatabase) {
    this.database = database ?? (await createMigratedDatabase());
    this.running = await startServer({
      settings: readSettings({ PORT: '0', DATA_DIR: this.database.dataDir, ...NO_CAPS, ...this.env }),
      databaseUrl: this.database.url,
      webRoot: import.meta.dirname,
      clock: () => Date.now() + this.skew,
      log: createLog(process.env.LOG_LEVEL ?? 'silent'),
    });
    return this;
  }

  advance(ms: number) {
    this.skew += ms;
  }

  /** Moves the clock and the job queue on together, and runs what that makes due. */
  async fastForward(ms: number) {
    await this.jobsDone();
    this.advance(ms);
    await this.sql(`update graphile_worker._private_jobs set run_at = run_at - $1 * interval '1 ms'`, [ms]);
    await this.sql(`select pg_notify('jobs:insert', '{"count":16}')`);
    await this.jobsDone();
  }

  async sql(text: string, values?: unknown[]) {
    return (await this.services.database.pool.query(text, values)).rows;
  }

  /** A delivery that is waiting for its time does not count. */
  async jobsDone() {
    await this.running.republished;
    const waiting = () => selectWaiting(this.services.database.pool);
    // Not `vi.waitFor`, where each try that fails builds an error with its difference.
    const deadline = performance.now() + 50_000;
    for (let tries = 1, left = await waiting(); left.length; tries++, left = await waiting()) {
      if (performance.now() > deadline) throw new Error(`Jobs are still waiting: ${JSON.stringify(left)}`);
      // An item that no worker woke for would wait up to a second for a poll.
      if (tries % 8 === 0) await this.sql(WAKE_WORKERS);
      await sleep(15);
    }
  }

  stop() {
    return this.running.stop();
  }

  async destroy() {
    await this.stop();
    await this.database.drop();
  }
}

/** Settings for tests that read nothing which background work makes. */
export const WITHOUT_JOBS = { RUN_JOBS: 'false' };

/** One server for all the tests of a file. */
export function serverForFile(env = {}) {
  const server = new TestServer(env);
  beforeAll(() => server.start());
  afterAll(() => server.destroy());
  return server;
}
