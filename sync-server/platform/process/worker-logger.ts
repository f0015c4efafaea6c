import { Logger as WorkerLogger } from 'graphile-worker';
import type { Logger } from 'pino';

/** graphile-worker reports every finished item, which is only of use when debugging. */
export function workerLogger(log: Logger): WorkerLogger {
  const levels = { error: 'error', warning: 'warn', info: 'debug', debug: 'debug' } as const;
  return new WorkerLogger(() => (level, message) => {
    // Workers that wait on outside services hold no connection, so a few connections serve many of them.
    log[message.includes('maxPoolSize') ? 'debug' : levels[level]](message);
  });
}
