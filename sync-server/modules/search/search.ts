import { raw } from '@mikro-orm/postgresql';
import { isVerifiedCreator } from '../../../shared/domain/people/profile';
import type { Directory, PeopleQuery } from '../../../shared/domain/search/people';
import { BUDGET_BUCKETS, type BrowseQuery } from '../../../shared/domain/search/tasks';
import { EARTH_RADIUS_MILES, pointOf, REMOTE, type Point } from '../../../shared/values/places/place';
import { placeFilter } from '../../../shared/values/places/place-filter';
import { soughtIn } from '../../../shared/values/search/search';
import { spellingsIn } from '../../../shared/values/search/spellings';
import type { Found, Reader, Window } from '../../sync/reader';
import { ProfileEntity } from '../people/entities';
import { TaskEntity } from '../tasks/entities';

// PostgreSQL's side of `browse` and `browsePeople`. A test holds the two sides to the same answers.

const containing = (text: string) => ({ $like: `%${text.replace(/[\\%_]/g, '\\$&')}%` });

/** Null for a row without coordinates. The origin is two numbers from the gazetteer, never a user's text. */
export const milesSql = ({ latitude, longitude }: Point) =>
  `${2 * EARTH_RADIUS_MILES} * asin(sqrt(
     sin(radians(latitude - (${latitude})) / 2) ^ 2
     + cos(radians(${latitude})) * cos(radians(latitude)) * sin(radians(longitude - (${longitude})) / 2) ^ 2))`;

/** As `isWithin` measures. */
const reachSql = (origin: Point) => `(case when location = '${REMOTE}' then 0 else ${milesSql(origin)} end)`;

/** A limited profile is searched and sorted as its card shows it, which is without these values. */
const ifPublic = (sql: string) => `case when profile_privacy = 'public' then ${sql} end`;

async function textAndPlace(
  reader: Reader,
  userId: string,
  query: Pick<BrowseQuery, 'search' | 'location' | 'miles'>,
  shown = (sql: string) => sql,
) {
  const me = await reader
    .em()
    .findOneOrFail(
      ProfileEntity,
      { id: userId },
      { fields: ['latitude', 'longitude', 'blocked', 'userType', 'verificationStatus'] },
    );
  const { texts, parts, origin, miles } = placeFilter(query, pointOf(me), reader.findPlace);
  const named = [...texts.map(containing), ...(parts.size ? [{ $in: [...parts] }] : [])];
  return {
    me,
    blockedIds: me.blocked.map(({ id }) => id),
    nearest: () => (origin ? [{ [raw(shown(milesSql(origin)))]: 'asc nulls last' }] : []),
    conditions: [
      ...soughtIn(query.search, spellingsIn(reader.categories())).map((spellings) => ({
        $or: spellings.map((one) => ({ searchText: containing(one) })),
      })),
      ...(named.length ? [{ $or: named.map((locationText) => ({ locationText })) }] : []),
      ...(origin && miles ? [{ [raw(shown(reachSql(origin)))]: { $lte: miles } }] : []),
    ],
  };
}

export async function searchTasks(
  reader: Reader,
  userId: string,
  query: BrowseQuery & { creatorId?: string },
  window: Window,
): Promise<Found> {
  const { conditions, nearest, blockedIds } = await textAndPlace(reader, userId, query);
  const bucket = query.budget && BUDGET_BUCKETS[query.budget];
  const order = {
    newest: () => [],
    nearest,
    'budget-high': () => [{ budget: 'desc' as const }],
    'budget-low': () => [{ budget: 'asc' as const }],
    'most-bids': () => [
      {
        [raw((task) => `(select count(*) from bid where task_id = ${task}.id and status = 'pending')`)]:
          'desc',
      },
    ],
  }[query.sort];
  return reader.findIds(
    TaskEntity,
    {
      status: 'open',
      invitedDoerId: null,
      creatorId: { $nin: blockedIds, ...(query.creatorId && { $eq: query.creatorId }) },
      [raw(`(creator_id not in (select id from profile where status <> 'active'))`)]: true,
      ...(query.category && { category: query.category }),
      ...(bucket && { budget: { $gte: bucket.least, $lte: bucket.most } }),
      $and: conditions,
    },
    window,
    [...order(), { createdAt: 'desc' }, { id: 'asc' }],
  );
}

export async function searchPeople(
  reader: Reader,
  userId: string,
  directory: Directory,
  query: PeopleQuery,
  window: Window,
): Promise<Found> {
  const { conditions, nearest, me, blockedIds } = await textAndPlace(reader, userId, query, ifPublic);
  const { category, language } = query;
  const role = directory === 'doers' ? '' : 'creator_';
  const order = {
    rating: () => [
      { [raw(`round(${role}rating_total::numeric / greatest(${role}review_count, 1), 2)`)]: 'desc' },
    ],
    nearest,
    newest: () => [{ [raw(ifPublic('created_at'))]: 'desc nulls last' }],
  }[query.sort];
  const [column, wanted] = directory === 'doers' ? ['services', { category }] : ['categories', category];
  return reader.findIds(
    ProfileEntity,
    {
      id: { $nin: blockedIds },
      status: 'active',
      profilePrivacy: isVerifiedCreator(me) && !category && !language ? { $ne: 'private' } : 'public',
      userType: { $ne: directory === 'doers' ? 'creator' : 'doer' },
      [raw(`(onboarded or user_type <> 'both' or services <> '[]'::jsonb)`)]: true,
      ...(category && { [raw(`(${column} @> ?::jsonb)`, [JSON.stringify([wanted])])]: true }),
      ...(language && { [raw('(languages_spoken @> ?::jsonb)', [JSON.stringify([language])])]: true }),
      $and: conditions,
    },
    window,
    [...order(), { [role ? 'creatorReviewCount' : 'reviewCount']: 'desc' }, { id: 'asc' }],
  );
}
