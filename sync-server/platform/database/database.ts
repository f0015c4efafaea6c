import { MikroORM, type EntityManager } from '@mikro-orm/postgresql';
import { runMigrations } from 'graphile-worker';
import type pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../process/startup-error';
import { workerLogger } from '../process/worker-logger';
import { ormConfig, type DatabaseSchema } from './orm-config';
import { openPool } from './pool';

export interface Database extends DatabaseSchema {
  url: string;
  orm: MikroORM;
  /** A fresh entity manager. */
  em(): EntityManager;
  /** For mutations and pulls, whose statements are prepared and counted. */
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Connects, and leaves the schema as it is. */
export async function connect(url: string, schema: DatabaseSchema, log: Logger): Promise<Database> {
  const pool = openPool(url, log, 12);
  await pool.query('select').catch(async (error: unknown) => {
    await pool.end();
    throw new StartupError(`Cannot connect to PostgreSQL: ${reasonOf(error)}`);
  });
  const orm = await MikroORM.init(ormConfig(url, schema, (message) => log.warn(message)));
  return {
    ...schema,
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

export function refuseNewer(applied: string[], known: { name: string }[], what: string): void {
  const unknown = applied.find((name) => known.every((one) => one.name < name));
  if (unknown)
    throw new StartupError(
      `${what} is from a newer release (it has migration ${unknown}). Upgrade Nearhand.`,
    );
}

const NOT_PERMITTED = '42501';

/** SQL_ASCII stores any bytes, and so does as well. */
async function requireUnicode(client: pg.PoolClient): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new StartupError(`The database's encoding is ${encoding}. Create it with: ENCODING 'UTF8'`);
}

/** As far as the last of these names that it knows, or all the way. */
export async function migrate(
  { pool, orm, migrations }: Database,
  log: Logger,
  upTo?: string[],
): Promise<void> {
  const to = upTo && migrations.findLast(({ name }) => upTo.includes(name))?.name;
  const client = await pool.connect();
  try {
    // Several processes may start at once. Destroying the connection releases the lock.
    await client.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
    const applied = (await orm.migrator.getExecutedMigrations()).map(({ name }) => name);
    refuseNewer(applied, migrations, 'This database');
    if (!applied.length) await requireUnicode(client);
    // First, since ours may convert what is queued.
    await runMigrations({ pgPool: pool, logger: workerLogger(log) });
    await orm.migrator.up(to ? { to } : {});
  } catch (error) {
    if ((Object(error) as { code?: string }).code !== NOT_PERMITTED) throw error;
    throw new StartupError(
      'The user in DATABASE_URL may not create tables and schemas. Make it the owner of the database.',
    );
  } finally {
    client.release(true);
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
