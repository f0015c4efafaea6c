import { DAY } from '../../shared/model/time';
import { tidyAlerts } from '../alerts/upkeep';
import { endExpiredSessions } from '../auth/ended-sessions';
import { RateLimitEntity } from '../db/entities/installation';
import { LinkEntity } from '../db/entities/links';
import { FeedRowEntity } from '../db/entities/sync';
import { sweepFiles } from '../files/upkeep';
import type { Services } from '../services';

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
