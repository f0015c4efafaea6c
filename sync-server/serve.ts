import { join } from 'node:path';
import { startPrivatePostgres } from './db/private-postgres/start';
import { createLog } from './log';
import { startServer, type ServerOptions } from './server';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

type Overrides = Partial<Pick<ServerOptions, 'clock' | 'sampleAccounts' | 'prepare'>>;

async function run(env: NodeJS.ProcessEnv, overrides: Overrides) {
  const settings = readSettings(env);
  const postgres = settings.DATABASE_URL
    ? { url: settings.DATABASE_URL, stop: () => Promise.resolve() }
    : await startPrivatePostgres(settings.DATA_DIR);
  const server = await startServer({
    settings,
    databaseUrl: postgres.url,
    webRoot: join(import.meta.dirname, '../web'),
    clock: Date.now,
    log: createLog(settings.LOG_LEVEL),
    ...overrides,
  }).catch(async (error: unknown) => {
    await postgres.stop();
    throw error;
  });
  console.log(
    `${settings.PRODUCT_NAME}${overrides.sampleAccounts ? ', with sample data,' : ''} is running at ${server.url}`,
  );

  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await server.stop();
  await postgres.stop();
}

/** Runs the server and its database as this process, until a signal ends it. */
export async function serve(env: NodeJS.ProcessEnv, overrides: Overrides = {}): Promise<never> {
  try {
    await run(env, overrides);
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
