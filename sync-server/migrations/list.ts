import type { MigrationObject } from '@mikro-orm/core';
import { Marketplace } from './0001-marketplace';
import { FilesAndTrust } from './0002-files-and-trust';
import { Accounts } from './0003-accounts';
import { Alerts } from './0004-alerts';
import { FieldWork } from './0005-field';
import { Search } from './0006-search';
import { Places } from './0007-places';
import { TypedInput } from './0008-typed-input';
import { RevokedDevices } from './0009-revoked-devices';
import { People } from './0010-people';
import { TwoDevices } from './0011-two-devices';
import { RowsByPerson } from './0012-rows-by-person';

/** In order. The names are stored in the database, so they never change. */
export const MIGRATIONS: MigrationObject[] = [
  { name: '0001-marketplace', class: Marketplace },
  { name: '0002-files-and-trust', class: FilesAndTrust },
  { name: '0003-accounts', class: Accounts },
  { name: '0004-alerts', class: Alerts },
  { name: '0005-field', class: FieldWork },
  { name: '0006-search', class: Search },
  { name: '0007-places', class: Places },
  { name: '0008-typed-input', class: TypedInput },
  { name: '0009-revoked-devices', class: RevokedDevices },
  { name: '0010-people', class: People },
  { name: '0011-two-devices', class: TwoDevices },
  { name: '0012-rows-by-person', class: RowsByPerson },
];
