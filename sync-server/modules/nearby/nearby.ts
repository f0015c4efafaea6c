import type { Nearby } from '../../../shared/domain/public-pages/answers';
import { NEARBY_MILES } from '../../../shared/domain/public-pages/paths';
import type { Point } from '../../../shared/values/places/place';
import { invalid, type Refused } from '../../../shared/values/refusals/refusal';
import { MINUTE } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import { perServer } from '../../api/per-server';
import { CONNECT_MS } from '../../platform/database/connection';
import type { Services } from '../../sync/services';
import { atMost } from '../../api/at-most';
import { IS_DOER } from '../people/doer-index';
import { nearSql } from '../public-pages/near';
import { sharedReads } from '../public-pages/shared-reads';
import { LISTED_PAGES } from './listed-pages';

type Counts = Pick<Nearby, 'doers' | 'tasks'>;

const PAGES_OF_A_KIND = 6;

/** A smaller count costs next to nothing, and a newcomer would notice that it had missed her. */
const WORTH_KEEPING = 100;

const MAX_TYPED = 200;

const keptBy = perServer(() => ({
  counts: new Map<string, Counts & { until: number }>(),
  reads: sharedReads<Nearby>(),
  inTurn: atMost(1, CONNECT_MS),
}));

async function count(services: Services, town: string, point: Point): Promise<Counts> {
  const { counts } = keptBy(services);
  const kept = counts.get(town);
  if (kept && kept.until > services.clock()) return { doers: kept.doers, tasks: kept.tasks };
  const { rows } = await services.database.pool.query<Counts>(`select
    (select count(*)::int from profile where ${IS_DOER} and profile_privacy = 'public' and ${nearSql(point)}) as doers,
    (select count(*)::int from task where status = 'open' and invited_doer_id is null and not removed
      and creator_id not in (select id from profile where status <> 'active') and ${nearSql(point)}) as tasks`);
  const [counted = { doers: 0, tasks: 0 }] = rows;
  if (counted.doers + counted.tasks >= WORTH_KEEPING)
    counts.set(town, { ...counted, until: services.clock() + MINUTE });
  return counted;
}

async function read(services: Services, location: string, near: Point): Promise<Nearby> {
  const pages: Nearby['pages'] = [];
  for (const page of LISTED_PAGES)
    pages.push(...((await page.list?.(services, { near, limit: PAGES_OF_A_KIND })) ?? []));
  return { location, miles: NEARBY_MILES, ...(await count(services, location, near)), pages };
}

/** What anyone may know of the members around a typed town. */
export async function findNearby(services: Services, typed: string): Promise<Nearby | Refused> {
  if (!typed.trim()) return invalid({ location: phrase('nearby.no-town') });
  const match = services.reader.findPlace(typed.slice(0, MAX_TYPED));
  if (match.kind === 'ambiguous')
    return invalid({ location: phrase('place.ambiguous', { towns: match.options.join('; ') }) });
  if (match.kind !== 'found') return invalid({ location: phrase('nearby.unknown-town') });
  const { reads, inTurn } = keptBy(services);
  return reads(match.label, () => inTurn(() => read(services, match.label, match.point)));
}
