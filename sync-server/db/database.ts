import { MikroORM, type EntityManager } from '@mikro-orm/postgresql';
import { runMigrations } from 'graphile-worker';
import type pg from 'pg';
import type { Logger } from 'pino';
import { workerLogger } from '../jobs/worker-logger';
import { StartupError } from '../startup-error';
import { ormConfig } from './orm-config';
import { openPool } from './pool';

export interface Database {
  url: string;
  orm: MikroORM;
  /** A fresh entity manager. */
  em(): EntityManager;
  /** For mutations and pulls, whose statements are prepared and counted. */
  pool: pg.Pool;
  close(): Promise<void>;
}

export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const pool = openPool(url, log, 12);
  const client = await pool.connect().catch(async (error: unknown) => {
    await pool.end();
    throw new StartupError(`Cannot connect to PostgreSQL: ${reasonOf(error)}`);
  });
  const orm = await MikroORM.init(ormConfig(url));
  try {
    // Several processes may start at once. Destroying the connection releases the lock.
    await client.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
    await orm.migrator.up();
    await runMigrations({ pgPool: pool, logger: workerLogger(log) });
  } finally {
    client.release(true);
  }

  return {
    url,
    orm,
    em: () => orm.em.fork(),
    pool,
    async close() {
      await orm.close();
      await pool.end();
    },
  };
}

function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
