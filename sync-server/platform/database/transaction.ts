import { createHash } from 'node:crypto';
import type pg from 'pg';

export type Queryable = Pick<pg.PoolClient, 'query'>;

/** A statement that each connection parses once. */
export function prepared(text: string) {
  const name = createHash('sha1').update(text).digest('base64url');
  return async <Row extends pg.QueryResultRow>(db: Queryable, ...values: unknown[]): Promise<Row[]> =>
    (await db.query<Row>({ name, text, values })).rows;
}

/** Each statement is planned once, and for its indexes, so that a plan made while a table was small still holds. */
const BY_KEYS = 'set local plan_cache_mode = force_generic_plan; set local enable_seqscan = off';

/** `byKeys` is for work that finds all of its rows by their keys. */
export async function inTransaction<T>(
  { writePool }: { writePool: pg.Pool },
  work: (db: Queryable) => Promise<T>,
  { byKeys = false } = {},
): Promise<T> {
  const client = await writePool.connect();
  let broken = false;
  try {
    await client.query(`begin isolation level read committed; ${byKeys ? BY_KEYS : ''}`);
    const result = await work(client);
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
}
