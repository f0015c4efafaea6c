import { join } from 'node:path';
import { startPrivatePostgres } from './db/private-postgres/start';
import { createLog } from './log';
import { startServer } from './server';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

async function main() {
  const settings = readSettings(process.env);
  const postgres = settings.DATABASE_URL
    ? { url: settings.DATABASE_URL, stop: () => Promise.resolve() }
    : await startPrivatePostgres(settings.DATA_DIR);
  const server = await startServer({
    settings,
    databaseUrl: postgres.url,
    webRoot: join(import.meta.dirname, '../web'),
    clock: Date.now,
    log: createLog(settings.LOG_LEVEL),
  }).catch(async (error: unknown) => {
    await postgres.stop();
    throw error;
  });
  console.log(`${settings.PRODUCT_NAME} is running at ${server.url}`);

  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await server.stop();
  await postgres.stop();
}

try {
  await main();
  process.exit(0);
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
