import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOUR, MINUTE } from '../shared/model/time';
import { admitUpgrade, createApp } from './http/app';
import { listeningUrl } from './http/own-address';
import { startWorker } from './jobs/worker';
import { openServices, type ServiceOptions } from './open-services';
import type { Services } from './services';
import { StartupError } from './startup-error';
import { Hub } from './sync/hub';
import { republishAfterUpgrade } from './sync/republish';
import { serveStream } from './sync/stream';

export interface ServerOptions extends ServiceOptions {
  /** The built web app. */
  webRoot: string;
  /** Runs before any request or job does. */
  prepare?: (services: Services) => Promise<void>;
}

export interface RunningServer {
  url: string;
  services: Services;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { services, notices, close } = await openServices(options);
  const { settings, installation, database, sessions, clock, log } = services;
  await republishAfterUpgrade(services);
  await options.prepare?.(services);

  const app = createApp(services, options.webRoot);
  const handle = app.callback();
  // A photo can take many minutes on a bad signal, so a request is ended for silence long before it is for age.
  const http = createServer({ requestTimeout: HOUR }, (request, response) => void handle(request, response));
  http.setTimeout(3 * MINUTE);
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
    await close();
  }

  await once(http.listen(settings.PORT, settings.HOST), 'listening').catch(async (error: unknown) => {
    await stop();
    const reason = error instanceof Error ? error.message : String(error);
    throw new StartupError(
      `Cannot listen on ${settings.HOST}:${settings.PORT} (${reason}). Set PORT or HOST.`,
    );
  });
  services.ownUrl = listeningUrl(settings, (http.address() as AddressInfo).port);
  return { url: services.ownUrl, services, stop };
}
