import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { run, type RunnerOptions, type WorkerEvents } from 'graphile-worker';
import { openPool } from '../db/pool';
import type { Queryable } from '../db/transaction';
import type { Services } from '../services';
import { workerLogger } from './worker-logger';

export interface Stoppable {
  stop(): Promise<void>;
}

type Work = Pick<RunnerOptions, 'taskList' | 'concurrency' | 'crontab'>;

const RESTART_MS = 1000;

/**
 * graphile-worker leaves a killed process's jobs locked for four hours. So each runner holds an advisory lock
 * on its own name while it lives, and a job whose runner's lock is free is given back to the queue.
 */
export async function freeOrphanedJobs(db: Queryable): Promise<void> {
  await db.query(`
    select graphile_worker.force_unlock_workers(array(
      select locked_by from (
        select distinct locked_by from graphile_worker.jobs where locked_at < now() - interval '2 seconds' offset 0
      ) holders where pg_try_advisory_xact_lock(hashtextextended(locked_by, 0))))`);
}

/** With connections of its own, so that its lock goes when it does. */
async function runOnce({ database, log }: Services, work: Work) {
  const pgPool = openPool(database.url, log, 3);
  const events = new EventEmitter() as WorkerEvents;
  events.on('pool:listen:success', ({ client, workerPool }) => {
    // After the runner's own LISTEN. If it fails the connection is lost, and the next one takes the lock.
    client.once('drain', () => {
      client
        .query('select pg_advisory_lock_shared(hashtextextended($1, 0))', [workerPool.id])
        .catch(() => undefined);
    });
  });
  try {
    const runner = await run({ ...work, pgPool, events, noHandleSignals: true, logger: workerLogger(log) });
    return { runner, ended: runner.promise.catch(() => undefined).then(() => pgPool.end()) };
  } catch (error) {
    await pgPool.end();
    throw error;
  }
}

/** A runner ends itself when the database is away as a job finishes. This starts another. */
export async function keepRunning(services: Services, work: Work): Promise<Stoppable> {
  let current = await runOnce(services, work);
  const stopping = new AbortController();
  const { signal } = stopping;
  const stopCurrent = () => current.runner.stop().catch(() => undefined);

  async function watch() {
    for (;;) {
      await current.ended;
      if (!(await sleep(RESTART_MS, true, { signal }).catch(() => false))) return;
      current = await runOnce(services, work).catch(() => current);
      if (signal.aborted) await stopCurrent();
    }
  }
  const watching = watch();

  return {
    async stop() {
      stopping.abort();
      await stopCurrent();
      await watching;
    },
  };
}
