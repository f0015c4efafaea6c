import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import type { Database } from '../../platform/database/database';
import type { Queryable } from '../../platform/database/transaction';

/** A backup is a folder: this as `manifest.json`, each table in PostgreSQL's COPY format, and the files. */
export const manifest = z.object({
  format: z.literal(1),
  madeAt: z.string(),
  migrations: z.array(z.string()).min(1),
  /** In an order that the foreign keys allow. */
  tables: z.array(
    z.object({ name: z.string().regex(/^\w+$/), columns: z.array(z.string()), rows: z.number() }),
  ),
  /** Storage keys. */
  files: z.array(z.string()),
  /** Of each file, by its key. */
  hashes: z.record(z.string(), z.string()),
  /** How many files the rows name that the storage did not have. */
  lost: z.number(),
  /** What was queued. */
  jobs: z.array(
    z.object({ task: z.string(), payload: z.unknown(), queue: z.string().nullable(), runAt: z.string() }),
  ),
});

export type Manifest = z.infer<typeof manifest>;

export const hashOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

export const manifestPath = (folder: string) => join(folder, 'manifest.json');
export const tablePath = (folder: string, name: string) => join(folder, 'tables', `${name}.copy.gz`);
export const filesPath = (folder: string) => join(folder, 'files');

const TABLES = `
  select relname as name,
         array(select attname::text from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped order by attnum) as columns,
         array(select confrelid::regclass::text from pg_constraint where conrelid = t.oid and contype = 'f' and confrelid <> t.oid) as needs
  from pg_class t where relkind = 'r' and relname = any($1) and pg_table_is_visible(oid) order by 1`;

/** Those of our tables that the database has, each after the ones that it refers to. */
export async function ownTables({ orm }: Database, db: Queryable) {
  const names = Object.values(orm.getMetadata().getAll()).map(({ tableName }) => tableName);
  const { rows } = await db.query<{ name: string; columns: string[]; needs: string[] }>(TABLES, [names]);
  const depth = (name: string): number =>
    1 + Math.max(0, ...(rows.find((table) => table.name === name)?.needs.map(depth) ?? []));
  return rows
    .toSorted((a, b) => depth(a.name) - depth(b.name))
    .map(({ name, columns }) => ({ name, columns }));
}
