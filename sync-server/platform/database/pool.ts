import pg from 'pg';
import type { Logger } from 'pino';
import { connectionTo, limitWaits } from './connection';

export function openPool(url: string, log: Logger, max: number): pg.Pool {
  const lost = (error: Error) => {
    if (!pool.ending) log.warn({ reason: error.message }, 'Lost a database connection');
  };
  const onConnect = (client: pg.ClientBase): unknown => limitWaits(client, url);
  // A connection keeps every statement that it has prepared.
  const pool = new pg.Pool({ ...connectionTo(url), max, onConnect, maxUses: 20_000 });
  return pool.on('error', lost).on('connect', (client) => client.on('error', lost));
}
