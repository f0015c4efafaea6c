import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export interface TestDatabase {
  url: string;
  /** The DATA_DIR of every server on this database. It goes when the database does. */
  dataDir: string;
  drop(): Promise<void>;
}

/** The global setup migrates this database once, and copies of it cost far less. */
export const TEMPLATE = 'migrated';

export const createMigratedDatabase = () => createTestDatabase(TEMPLATE);

/** A database in the cluster that the global setup started. By default it has no tables. */
export async function createTestDatabase(template = 'template1'): Promise<TestDatabase> {
  const clusterUrl = process.env.TEST_CLUSTER_URL;
  if (!clusterUrl) {
    throw new Error('There is no test cluster. Only tests under sync-server/ and tests/ get a database.');
  }
  const name = `test_${randomBytes(8).toString('hex')}`;
  await query(clusterUrl, `create database ${name} template ${template} strategy file_copy`);
  const url = new URL(clusterUrl);
  url.pathname = name;
  const dataDir = await mkdtemp(join(tmpdir(), 'nearhand-data-'));
  return {
    url: url.href,
    dataDir,
    drop: async () => {
      await query(clusterUrl, `drop database if exists ${name} with (force)`);
      await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Runs one statement on a connection of its own. */
export async function query<Row extends pg.QueryResultRow>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql)).rows;
  } finally {
    await client.end();
  }
}
