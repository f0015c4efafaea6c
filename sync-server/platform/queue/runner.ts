import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { run, type RunnerOptions, type WorkerEventMap, type WorkerEvents } from 'graphile-worker';
import type { Logger } from 'pino';
import { lease } from '../database/lease';
import { openPool } from '../database/pool';
import type { Queryable } from '../database/transaction';
import { workerLogger } from '../process/worker-logger';
import { freeIdleQueues } from './contents';
import { OWN_POLL_MS, wakeOneAtATime } from './waking';

export interface Stoppable {
  stop(): Promise<void>;
}

type Work = Pick<RunnerOptions, 'taskList' | 'concurrency' | 'crontab'>;

interface Dependencies {
  database: { url: string };
  log: Logger;
}

const RESTART_MS = 1000;

/**
 * graphile-worker leaves a killed process's work locked for four hours. So each runner holds an advisory lock
 * on its own name while it is awake, and an item whose runner's lock is free is given back to the queue.
 */
export async function freeOrphanedItems(db: Queryable): Promise<void> {
  await db.query(`
    select graphile_worker.force_unlock_workers(array(
      select locked_by from (
        select distinct locked_by from graphile_worker.jobs where locked_at < now() - interval '2 seconds' offset 0
      ) holders where pg_try_advisory_xact_lock(hashtextextended(locked_by, 0))))`);
  await freeIdleQueues(db);
}

/** Unless it batches, graphile-worker does not catch a failure to record an item's end, and the process dies. */
const preset = { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0, pollInterval: OWN_POLL_MS } };

function firstOf(events: WorkerEvents, ...names: (keyof WorkerEventMap)[]): Promise<void> {
  return new Promise((resolve) => {
    for (const name of names)
      events.once(name, () => {
        resolve();
      });
  });
}

/** With connections of its own, so that its lock goes when it does. */
async function runOnce({ database, log }: Dependencies, work: Work) {
  const pgPool = openPool(database.url, log, 3);
  const events = new EventEmitter() as WorkerEvents;
  events.on('pool:listen:success', ({ client, workerPool }) => {
    // After the runner's own LISTEN. If it fails the connection is lost, and the next one takes the lock.
    client.once('drain', () => {
      client
        .query('select pg_advisory_lock_shared(hashtextextended($1, 0))', [workerPool.id])
        .then(() => lease(client))
        .catch(() => undefined);
    });
  });
  wakeOneAtATime(events, pgPool);
  // After either, an item may be locked in this runner's name with nobody working on it.
  const lostTrack = firstOf(events, 'pool:fatalError', 'worker:getJob:error');
  const idle = firstOf(events, 'pool:gracefulShutdown:complete', 'pool:gracefulShutdown:error');
  try {
    const logger = workerLogger(log);
    const runner = await run({ ...work, preset, pgPool, events, noHandleSignals: true, logger });
    const stop = () => void runner.stop().catch(() => undefined);
    // Once a batch has failed, the runner's own promise may never settle.
    const abandoned = lostTrack.then(stop).then(() => idle);
    const finished = runner.promise.catch(() => undefined);
    return { stop, ended: Promise.race([finished, abandoned]).then(() => pgPool.end()) };
  } catch (error) {
    await pgPool.end();
    throw error;
  }
}

/** A runner ends when it loses the database, which frees its items. This starts another. */
export async function keepRunning(deps: Dependencies, work: Work): Promise<Stoppable> {
  let current = await runOnce(deps, work);
  const stopping = new AbortController();
  const { signal } = stopping;

  async function watch() {
    for (;;) {
      await current.ended;
      if (!(await sleep(RESTART_MS, true, { signal }).catch(() => false))) return;
      current = await runOnce(deps, work).catch(() => current);
      if (signal.aborted) current.stop();
    }
  }
  const watching = watch();

  return {
    async stop() {
      stopping.abort();
      current.stop();
      await watching;
    },
  };
}
