import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Only catches a hang, so it leaves room for a slow or busy machine. */
const PATIENCE_MS = 180_000;

/** Tries again until the attempt gives something. */
export async function until<T>(attempt: () => Promise<T>, complaint: () => string | Promise<string>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; ; tries++) {
    const result = await attempt();
    if (result) return result;
    if (Date.now() > deadline) assert.fail(await complaint());
    await sleep(Math.min(50 * tries, 500));
  }
}
