import { joinPrivatePostgres } from '../db/private-postgres/join';
import { createLog } from '../log';
import { openServices } from '../open-services';
import type { Services } from '../services';
import { readSettings } from '../settings';

/** Runs a command against the installation that these settings name, whether or not its server is running. */
export async function withServices<T>(
  env: NodeJS.ProcessEnv,
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const settings = readSettings(env);
  const postgres = settings.DATABASE_URL
    ? { url: settings.DATABASE_URL, stop: () => Promise.resolve() }
    : await joinPrivatePostgres(settings.DATA_DIR);
  try {
    const options = { settings, databaseUrl: postgres.url, clock: Date.now, log: createLog('error') };
    const { services, close } = await openServices(options);
    return await work(services).finally(close);
  } finally {
    await postgres.stop();
  }
}
