import { setTimeout as sleep } from 'node:timers/promises';
import type { WorkerEvents } from 'graphile-worker';
import { prepared, type Queryable } from '../database/transaction';

/** How often one idle worker of a runner looks for items whose time has come. */
const POLL_MS = 1000;

/** graphile-worker has each worker poll as well, and a runner can have dozens. */
export const OWN_POLL_MS = 60_000;

const selectLocked = prepared('select from graphile_worker.jobs where id = $1 and locked_at is not null');

/** An item's end is written in a batch, shortly after its worker has looked for the next. */
async function endRecorded(db: Queryable, itemId: string): Promise<void> {
  for (let delayMs = 10; delayMs < POLL_MS; delayMs *= 2) {
    await sleep(delayMs);
    if (!(await selectLocked(db, itemId)).length) return;
  }
}

/**
 * A search for work reads past every item that belongs to another runner or to a busy queue. So only one worker
 * of a runner is woken, and if it finds an item it wakes the next.
 */
export function wakeOneAtATime(events: WorkerEvents, db: Queryable): void {
  events.once('pool:create', ({ workerPool }) => {
    const nudge = workerPool.nudge.bind(workerPool);
    let working = true;
    // It throws once a worker has been told to stop.
    const wake = () => void (working && nudge(1));
    const polling = setInterval(wake, POLL_MS).unref();
    events.once('worker:release', () => {
      working = false;
      clearInterval(polling);
    });
    workerPool.nudge = wake;
    events.on('job:start', wake);
    // The next item of its queue can be taken only then.
    events.on('job:complete', ({ job }) => {
      if (job.job_queue_id !== null) endRecorded(db, job.id).then(wake, () => undefined);
    });
  });
}
