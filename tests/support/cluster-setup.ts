import { createHmac, hash, pbkdf2Sync, randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivatePostgres } from '../../sync-server/platform/private-postgres/start';
import { createLog } from '../../sync-server/platform/process/log';
import { query, TEMPLATE } from './database';

/** With one entity, the least that MikroORM starts with. Listing them all would load the whole server. */
async function migrateFromSource(url: string) {
  const { connect, migrate } = await import('../../sync-server/platform/database/database');
  const { GeneratedEntity } = await import('../../sync-server/platform/database/entities');
  const { findMigrations } = await import('../../sync-server/migrations/find');
  const log = createLog('silent');
  const database = await connect(
    url,
    { entities: [GeneratedEntity], migrations: await findMigrations() },
    log,
  );
  await migrate(database, log).finally(() => database.close());
}

/** Each test's server opens a dozen connections, and each would derive a key in 4,096 rounds. */
async function cheapenLogins(clusterUrl: string) {
  const { username, password } = new URL(clusterUrl);
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(decodeURIComponent(password), salt, 1, 32, 'sha256');
  const key = (name: string) => createHmac('sha256', salted).update(name).digest();
  const keys = `${hash('sha256', key('Client Key'), 'base64')}:${key('Server Key').toString('base64')}`;
  // By hand, since PostgreSQL 15 has no setting for the rounds.
  await query(
    clusterUrl,
    `alter role ${username} password 'SCRAM-SHA-256$1:${salt.toString('base64')}$${keys}'`,
  );
}

/** A global setup. The test runner's workers inherit the environment. */
export default async function startTestCluster({
  durable = false,
  migrate = migrateFromSource,
} = {}): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'nearhand-test-cluster-'));
  const postgres = await startPrivatePostgres(dataDir);
  // No test outlives the machine, so none needs to wait for the disk.
  for (const name of durable ? [] : ['fsync', 'full_page_writes', 'synchronous_commit', 'autovacuum', 'jit'])
    await query(postgres.url, `alter system set ${name} = off`);
  // Few connections live long enough to stop planning each prepared statement afresh.
  if (!durable) await query(postgres.url, 'alter system set plan_cache_mode = force_generic_plan');
  await query(postgres.url, 'select pg_reload_conf()');
  if (!durable) await cheapenLogins(postgres.url);
  await query(postgres.url, `create database ${TEMPLATE}`);
  await migrate(Object.assign(new URL(postgres.url), { pathname: TEMPLATE }).href);
  process.env.TEST_CLUSTER_URL = postgres.url;
  return async () => {
    await postgres.stop();
    await rm(dataDir, { recursive: true, force: true });
  };
}
