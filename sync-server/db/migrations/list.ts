import type { MigrationObject } from '@mikro-orm/core';
import { Marketplace } from './0001-marketplace';

/** In order. The names are stored in the database, so they never change. */
export const MIGRATIONS: MigrationObject[] = [{ name: '0001-marketplace', class: Marketplace }];
