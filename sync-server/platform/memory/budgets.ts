import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Budget } from './budget';

export const MB = 2 ** 20;

/** The most that one piece of work may need. With the budgets below, a process stays under 1 GB. */
export const HEAVIEST = 480 * MB;

const HEAVY_FROM = 128 * MB;

// They are the process's, as its memory is.
const light = new Budget({ bytes: 160 * MB, bytesForOne: 0 });
const heavy = new Budget({ bytes: 0, bytesForOne: 0 });

/** Files that are done with stay in memory until a collection, and a decoder's own allocations prompt none. */
function collectGarbage() {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

/**
 * Runs work once there is room for the bytes that it will need. Heavy work goes one at a time in a line of its own, so
 * an ordinary photo never waits for it. The work must not ask for more, or it would wait for itself.
 */
export const withMemory = <Result>(account: string, bytes: number, work: () => Promise<Result>) =>
  bytes > HEAVY_FROM
    ? heavy.run(account, bytes, () => {
        collectGarbage();
        return work();
      })
    : light.run(account, bytes, work);

// These are held for as long as a client takes, so each has a budget of its own.
export const JSON_BODIES = new Budget({ bytes: 48 * MB, bytesForOne: 3 * MB });
export const DOWNLOADS = new Budget({ bytes: 48 * MB, bytesForOne: 3 * MB });

/** Of files that wait on disk. */
export const SPOOL = new Budget({ bytes: Infinity, bytesForOne: 100 * MB });

/** An account has one PDF or one export on disk at a time, until it has been sent. */
export const MADE_FILES = new Budget({ bytes: Infinity, bytesForOne: 0, waitingForOne: 50 });

/** Holds bytes until an answer has gone, or its client has. */
export async function holdFor(response: ServerResponse, budget: Budget, account: string, bytes: number) {
  const closed = response.closed || once(response, 'close').catch(() => null);
  const giveBack = await budget.claim(account, bytes);
  void Promise.resolve(closed).then(giveBack);
}
