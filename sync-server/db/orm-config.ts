import { Migrator } from '@mikro-orm/migrations';
import { defineConfig } from '@mikro-orm/postgresql';
import { DeliveryEntity, PhoneCodeEntity, PushSubscriptionEntity, SmsStopEntity } from './entities/alerts';
import { GeneratedEntity, RateLimitEntity } from './entities/installation';
import { LinkEntity } from './entities/links';
import { IdentityEntity, PasswordEntity } from './entities/people';
import { SESSION_ENTITIES } from './entities/sessions';
import { FeedEntity, FeedRowEntity } from './entities/sync';
import { TABLE_ENTITIES } from './entities/tables';
import { MIGRATIONS } from './migrations/list';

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
