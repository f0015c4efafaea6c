import type { MigrationObject } from '@mikro-orm/core';
import { Marketplace } from './0001-marketplace';
import { FilesAndTrust } from './0002-files-and-trust';
import { Accounts } from './0003-accounts';
import { Alerts } from './0004-alerts';
import { FieldWork } from './0005-field';
import { Search } from './0006-search';

/** In order. The names are stored in the database, so they never change. */
export const MIGRATIONS: MigrationObject[] = [
  { name: '0001-marketplace', class: Marketplace },
  { name: '0002-files-and-trust', class: FilesAndTrust },
  { name: '0003-accounts', class: Accounts },
  { name: '0004-alerts', class: Alerts },
  { name: '0005-field', class: FieldWork },
  { name: '0006-search', class: Search },
];
