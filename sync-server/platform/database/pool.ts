import pg from 'pg';
import type { Logger } from 'pino';

/** Compiling a pull takes hundreds of times longer than running it. */
export const SESSION_OPTIONS = '-c jit=off';

export function openPool(url: string, log: Logger, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max,
    connectionTimeoutMillis: 10_000,
    options: SESSION_OPTIONS,
  });
  const lost = (error: Error) => {
    if (!pool.ending) log.warn({ reason: error.message }, 'Lost a database connection');
  };
  pool.on('error', lost);
  pool.on('connect', (client) => client.on('error', lost));
  return pool;
}
