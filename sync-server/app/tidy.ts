import { DAY } from '../../shared/values/time/time';
import { tidyAlerts } from '../modules/alerts/upkeep';
import { sweepFiles } from '../modules/files/upkeep';
import { LinkEntity } from '../modules/links/entities';
import { RateLimitEntity } from '../platform/database/entities';
import { endExpiredSessions } from '../platform/sessions/ended-sessions';
import { FeedRowEntity } from '../sync/entities';
import type { Services } from '../sync/services';

/** A device that has been away for longer misses a removal, fails the checksum, and downloads that feed again. */
const REMOVALS_KEPT = 30 * DAY;

export async function tidy(services: Services): Promise<void> {
  const { database, clock } = services;
  const em = database.em();
  await em.nativeDelete(FeedRowEntity, { removedAt: { $lt: clock() - REMOVALS_KEPT } });
  await endExpiredSessions(database.pool, clock());
  await em.nativeDelete(LinkEntity, { expiresAt: { $lt: clock() } });
  await em.nativeDelete(RateLimitEntity, { expire: { $lt: clock() } });
  await tidyAlerts(services);
  await sweepFiles(services);
}
