import { loadGazetteer } from '../shared/places/load-gazetteer';
import { createSessions } from './auth/sessions';
import { openDatabase } from './db/database';
import { loadInstallation } from './db/generated';
import { openNotices } from './db/notices';
import { createRowStore } from './db/row-store';
import { openStorage } from './files/storage';
import { Meter } from './http/meter';
import { listeningUrl } from './http/own-address';
import { createReader } from './reads/reader';
import type { Services } from './services';
import { createWriter } from './sync/writer';

export interface ServiceOptions extends Pick<Services, 'settings' | 'clock' | 'log'> {
  databaseUrl: string;
  sampleAccounts?: Services['sampleAccounts'];
}

/** All of the server but its listener and its worker, which is what a command needs. */
export async function openServices(options: ServiceOptions) {
  const { settings, databaseUrl, clock, log, sampleAccounts = [] } = options;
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
    meter: new Meter(database.pool, clock),
    storage: openStorage(settings),
    reader,
    writer,
    ownUrl: listeningUrl(settings, settings.PORT),
    clock,
    log,
    sampleAccounts,
  };
  async function close() {
    services.meter.close();
    await notices.close();
    await database.close();
  }
  return { services, notices, close };
}
