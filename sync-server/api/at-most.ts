import { TimeoutError } from '../platform/database/outage';

/** Makes a gate that lets `limit` pieces of work run at once. The rest wait in order, for `patienceMs` at most. */
export function atMost(limit: number, patienceMs?: number) {
  let running = 0;
  const waiting = new Set<() => void>();

  const turn = () =>
    new Promise<void>((resolve, reject) => {
      const giveUp = () => {
        waiting.delete(enter);
        reject(new TimeoutError('turn'));
      };
      const timer = patienceMs && setTimeout(giveUp, patienceMs);
      function enter() {
        waiting.delete(enter);
        clearTimeout(timer);
        resolve();
      }
      waiting.add(enter);
    });

  return async <T>(work: () => Promise<T>): Promise<T> => {
    if (running < limit) running++;
    else await turn();
    try {
      return await work();
    } finally {
      const [next] = waiting;
      if (next) next();
      else running--;
    }
  };
}
