import { Migrator } from '@mikro-orm/migrations';
import { defineConfig } from '@mikro-orm/postgresql';
import { TABLE_ENTITIES } from '../../app/table-entities';
import { MIGRATIONS } from '../../migrations/list';
import {
  DeliveryEntity,
  PhoneCodeEntity,
  PushSubscriptionEntity,
  SmsStopEntity,
} from '../../modules/alerts/entities';
import { LinkEntity } from '../../modules/links/entities';
import { IdentityEntity, PasswordEntity } from '../../modules/people/entities';
import { FeedEntity, FeedRowEntity } from '../../sync/entities';
import { SESSION_ENTITIES } from '../sessions/entities';
import { GeneratedEntity, RateLimitEntity } from './entities';

export function ormConfig(databaseUrl: string, warn: (message: string) => void = console.warn) {
  const { searchParams } = new URL(databaseUrl);
  return defineConfig({
    clientUrl: databaseUrl,
    driverOptions: {
      log: { warn, error: warn },
      // MikroORM drops a URL's parameters, such as sslmode; pg reads them from the whole string.
      ...(searchParams.size ? { connection: { connectionString: databaseUrl } } : {}),
    },
    entities: [
      ...Object.values(TABLE_ENTITIES),
      PasswordEntity,
      IdentityEntity,
      ...SESSION_ENTITIES,
      LinkEntity,
      DeliveryEntity,
      PushSubscriptionEntity,
      PhoneCodeEntity,
      SmsStopEntity,
      FeedEntity,
      FeedRowEntity,
      GeneratedEntity,
      RateLimitEntity,
    ],
    pool: { min: 0, max: 6 },
    ensureDatabase: false,
    extensions: [Migrator],
    schemaGenerator: { ignoreSchema: ['graphile_worker'] },
    migrations: { migrationsList: MIGRATIONS, snapshot: false, silent: true, disableForeignKeys: false },
  });
}
