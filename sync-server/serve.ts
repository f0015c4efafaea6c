import { join } from 'node:path';
import { inviteFirstAdmin } from './auth/admins';
import { startPrivatePostgres } from './db/private-postgres/start';
import { exitAfter } from './exit-after';
import { linkTo } from './http/own-address';
import { createLog } from './log';
import { hasMail } from './mail/settings';
import { startServer, type ServerOptions } from './server';
import { readSettings } from './settings';
import { hasSms } from './sms/settings';

type Overrides = Partial<Pick<ServerOptions, 'clock' | 'sampleAccounts' | 'prepare'>>;

/** Starts the server, and its own database if it is given none. */
export async function open(env: NodeJS.ProcessEnv, overrides: Overrides = {}) {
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
  return { ...server, stop: () => server.stop().then(() => postgres.stop()) };
}

async function run(env: NodeJS.ProcessEnv, overrides: Overrides) {
  const server = await open(env, overrides);
  const { settings } = server.services;
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const demo = Boolean(overrides.sampleAccounts);
  const path = demo ? null : await inviteFirstAdmin(server.services);
  const lines = [`${settings.PRODUCT_NAME}${demo ? ', with sample data,' : ''} is running at ${server.url}`];
  if (!hasMail(settings))
    lines.push('Email is not set up (SMTP_URL): no alerts, invitations or password resets are mailed.');
  if (!hasSms(settings)) lines.push('SMS is not set up (TWILIO_ACCOUNT_SID): no texts are sent.');
  if ((hasMail(settings) || hasSms(settings)) && !settings.PUBLIC_URL)
    lines.push(`PUBLIC_URL is not set, so links in mail and texts lead to ${server.url}.`);
  if (path)
    lines.push(
      'There is no admin yet. To become the first, open this link within a day:',
      linkTo(settings, server.url, path),
    );
  console.log(lines.join('\n'));

  await stopped;
  await server.stop();
}

/** Runs the server and its database as this process, until a signal ends it. */
export const serve = (env: NodeJS.ProcessEnv, overrides: Overrides = {}) => exitAfter(run(env, overrides));
