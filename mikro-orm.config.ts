import { ormConfig } from './sync-server/platform/database/orm-config';

const url = process.env.DATABASE_URL;
if (!url) throw new Error('Set DATABASE_URL to a database that has every migration so far.');

const config = ormConfig(url);

/** For the MikroORM command line, which writes new migrations. The server uses `ormConfig` directly. */
export default {
  ...config,
  migrations: { ...config.migrations, path: 'sync-server/migrations', emit: 'ts' },
};
