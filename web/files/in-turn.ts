/** Longer than a cut and the back-off after it. */
const PATIENCE_MS = 15_000;

/**
 * Runs work when no other tab or worker is doing the same. A suspended tab can hold its turn for ever, so the wait ends
 * once `progress` stands still. Plain http has no locks between tabs.
 */
export async function inTurn<T>(name: string, progress: () => Promise<number>, work: () => Promise<T>) {
  if (typeof navigator === 'undefined' || !('locks' in navigator)) return work();
  for (let before = -1, now = await progress(); now !== before; [before, now] = [now, await progress()]) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      return await navigator.locks.request(name, { signal }, work);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
  return work();
}
