import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Instant } from '../shared/model/time';
import { loadGazetteer } from '../shared/places/load-gazetteer';
import { createSessions } from './auth/sessions';
import { openDatabase } from './db/database';
import { loadInstallation } from './db/generated';
import { openNotices } from './db/notices';
import { createRowStore } from './db/row-store';
import { openStorage } from './files/storage';
import { admitUpgrade, createApp } from './http/app';
import { startWorker } from './jobs/worker';
import { createReader } from './reads/reader';
import type { Services } from './services';
import type { Settings } from './settings';
import { StartupError } from './startup-error';
import { Hub } from './sync/hub';
import { republishAfterUpgrade } from './sync/republish';
import { serveStream } from './sync/stream';
import { createWriter } from './sync/writer';

export interface ServerOptions {
  settings: Settings;
  databaseUrl: string;
  /** The built web app. */
  webRoot: string;
  clock: () => Instant;
  log: Logger;
  sampleAccounts?: Services['sampleAccounts'];
  /** Runs before any request or job does. */
  prepare?: (services: Services) => Promise<void>;
}

export interface RunningServer {
  url: string;
  services: Services;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, databaseUrl, webRoot, clock, log, sampleAccounts = [] } = options;
  const database = await openDatabase(databaseUrl, log);
  const installation = await loadInstallation(database);
  const notices = await openNotices(database, log);
  const store = createRowStore(database.orm.getMetadata());
  const { find: findPlace } = await loadGazetteer();
  const sessions = createSessions(database, notices, installation);
  const writer = createWriter({
    database,
    store,
    notices,
    clock,
    findPlace,
    feePercent: settings.PLATFORM_FEE_PERCENT,
  });
  const reader = createReader(database, store, findPlace);
  const services: Services = {
    settings,
    installation,
    database,
    sessions,
    storage: openStorage(settings),
    reader,
    writer,
    clock,
    log,
    sampleAccounts,
  };
  await republishAfterUpgrade(services);
  await options.prepare?.(services);

  const app = createApp(services, webRoot);
  const handle = app.callback();
  const http = createServer((request, response) => void handle(request, response));
  const stream = serveStream(http, {
    hub: new Hub(database.pool, clock, log),
    admit: (request) => admitUpgrade(app, services, request),
    installationId: installation.id,
    sessions,
    notices,
    clock,
    log,
  });
  const worker = await startWorker(services);

  async function stop() {
    const closed = new Promise((resolve) => http.close(resolve));
    await stream.close();
    const impatience = setTimeout(() => {
      http.closeAllConnections();
    }, 2000);
    await Promise.all([closed, worker.stop()]);
    clearTimeout(impatience);
    await notices.close();
    await database.close();
  }

  await once(http.listen(settings.PORT, settings.HOST), 'listening').catch(async (error: unknown) => {
    await stop();
    const reason = error instanceof Error ? error.message : String(error);
    throw new StartupError(
      `Cannot listen on ${settings.HOST}:${settings.PORT} (${reason}). Set PORT or HOST.`,
    );
  });
  const host = settings.HOST.includes(':') ? `[${settings.HOST}]` : settings.HOST;
  return { url: `http://${host}:${(http.address() as AddressInfo).port}`, services, stop };
}
