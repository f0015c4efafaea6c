import type { Logger } from 'pino';
import type { Instant } from '../shared/model/time';
import type { ConfigAnswer } from '../shared/sync/installation';
import type { Sessions } from './auth/sessions';
import type { Database } from './db/database';
import type { Installation } from './db/generated';
import type { Storage } from './files/storage';
import type { Meter } from './http/meter';
import type { Reader } from './reads/reader';
import type { Settings } from './settings';
import type { Writer } from './sync/writer';

/** What routes and jobs are given. */
export interface Services {
  settings: Settings;
  installation: Installation;
  database: Database;
  sessions: Sessions;
  meter: Meter;
  storage: Storage;
  reader: Reader;
  writer: Writer;
  /** Where this process listens. Links that leave the server use it only when there is no `PUBLIC_URL`. */
  ownUrl: string;
  clock: () => Instant;
  log: Logger;
  sampleAccounts: ConfigAnswer['sampleAccounts'];
}
