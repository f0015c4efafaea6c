import type { Logger } from 'pino';
import { findMigrations } from '../migrations/find';
import { connect, migrate, type Database } from '../platform/database/database';
import type { Entity } from '../platform/database/define-entity';
import type { DatabaseSchema } from '../platform/database/orm-config';
import { MODULES } from './modules';

export const loadSchema = async (): Promise<DatabaseSchema> => ({
  entities: MODULES.flatMap(({ entities = {} }) => Object.values<Entity>(entities)),
  migrations: await findMigrations(),
});

/** Leaves the schema as it is. */
export const connectDatabase = async (url: string, log: Logger) => connect(url, await loadSchema(), log);

export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const database = await connectDatabase(url, log);
  await migrate(database, log).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  return database;
}
