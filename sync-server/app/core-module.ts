import { DAY } from '../../shared/values/time/time';
import * as apiEntities from '../api/entities';
import * as deliveryEntities from '../channels/delivery/entities';
import { defineModule } from '../modules/define-module';
import * as databaseEntities from '../platform/database/entities';
import { endExpiredSessions } from '../platform/sessions/ended-sessions';
import * as sessionEntities from '../platform/sessions/entities';
import * as syncEntities from '../sync/entities';
import { configRoute, healthRoute } from './public-routes';

/** A device that has been away for longer misses a removal, fails the checksum, and downloads that feed again. */
const REMOVALS_KEPT = 30 * DAY;

const DELIVERIES_KEPT = 30 * DAY;

const entities = {
  ...databaseEntities,
  ...sessionEntities,
  ...syncEntities,
  ...apiEntities,
  ...deliveryEntities,
};

/** What the folders beneath the modules store. */
export const coreModule = defineModule({
  name: 'core',
  routes: [healthRoute, configRoute],
  entities,
  async tidy({ database, clock }) {
    const [em, now] = [database.em(), clock()];
    await em.nativeDelete(entities.FeedRowEntity, { removedAt: { $lt: now - REMOVALS_KEPT } });
    await em.nativeDelete(entities.DeliveryEntity, { updatedAt: { $lt: now - DELIVERIES_KEPT } });
    await em.nativeDelete(entities.RateLimitEntity, { expire: { $lt: now } });
    await em.nativeDelete(entities.IdempotencyKeyEntity, { expiresAt: { $lt: now } });
    await endExpiredSessions(database.pool, now);
  },
});
