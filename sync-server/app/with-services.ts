import type { Database } from '../platform/database/database';
import { joinPrivatePostgres } from '../platform/private-postgres/start';
import { createLog } from '../platform/process/log';
import { readSettings, type Settings } from '../platform/settings/settings';
import type { Services } from '../sync/services';
import { connectDatabase } from './database';
import { openServices } from './open-services';

async function withPostgres<T>(
  settings: Settings,
  work: (url: string) => Promise<T>,
  open = joinPrivatePostgres,
): Promise<T> {
  if (settings.DATABASE_URL) return work(settings.DATABASE_URL);
  const postgres = await open(settings.DATA_DIR);
  return work(postgres.url).finally(() => postgres.stop());
}

/** Runs a command against the installation that these settings name, whether or not its server is running. */
export function withServices<T>(
  env: NodeJS.ProcessEnv,
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const settings = readSettings(env);
  return withPostgres(settings, async (databaseUrl) => {
    const { services, close } = await openServices({
      settings,
      databaseUrl,
      clock: Date.now,
      log: createLog('error'),
    });
    return work(services).finally(close);
  });
}

/** The same for a command that must not migrate the database. */
export function withDatabase<T>(
  settings: Settings,
  work: (database: Database) => Promise<T>,
  open = joinPrivatePostgres,
): Promise<T> {
  return withPostgres(
    settings,
    async (url) => {
      const database = await connectDatabase(url, createLog('error'));
      return work(database).finally(() => database.close());
    },
    open,
  );
}
