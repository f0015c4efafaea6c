import { UnderscoreNamingStrategy } from '@mikro-orm/core';
import { loadSchema } from './sync-server/app/database';
import { ormConfig } from './sync-server/platform/database/orm-config';

const url = process.env.DATABASE_URL;
if (!url) throw new Error('Set DATABASE_URL to a database that has every migration so far.');

const schema = await loadSchema();
const config = ormConfig(url, schema);
const next = String(parseInt(schema.migrations.at(-1)?.name ?? '0') + 1).padStart(4, '0');

/** MikroORM would put a name's hyphens into its class. */
class Naming extends UnderscoreNamingStrategy {
  override classToMigrationName = (_: string, name = 'change') => this.getClassName(name);
}

/** For the MikroORM command line, which writes new migrations. The server uses `ormConfig` directly. */
export default {
  ...config,
  namingStrategy: Naming,
  migrations: {
    ...config.migrations,
    path: 'sync-server/migrations',
    emit: 'ts',
    fileName: (_: string, name = 'change') => `${next}-${name}`,
  },
};
