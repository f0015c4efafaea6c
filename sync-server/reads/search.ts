import { raw } from '@mikro-orm/postgresql';
import { searchWords } from '../../shared/input/search';
import type { Directory, PeopleQuery } from '../../shared/people/browse';
import { EARTH_RADIUS_MILES, pointOf, type Point } from '../../shared/places/place';
import { placeFilter } from '../../shared/places/place-filter';
import { BUDGET_BUCKETS, type BrowseQuery } from '../../shared/tasks/browse';
import { ProfileEntity } from '../db/entities/people';
import { TaskEntity } from '../db/entities/tasks';
import { findPage, type Found, type Reader, type Window } from './reader';

// PostgreSQL's side of `browse` and `browsePeople`. A test holds the two sides to the same answers.

const containing = (text: string) => ({ $like: `%${text.replace(/[\\%_]/g, '\\$&')}%` });

/** Null for a row without coordinates. The origin is two numbers from the gazetteer, never a user's text. */
const milesSql = ({ latitude, longitude }: Point) =>
  `${2 * EARTH_RADIUS_MILES} * asin(sqrt(
     sin(radians(latitude - (${latitude})) / 2) ^ 2
     + cos(radians(${latitude})) * cos(radians(latitude)) * sin(radians(longitude - (${longitude})) / 2) ^ 2))`;

async function textAndPlace(
  reader: Reader,
  userId: string,
  query: Pick<BrowseQuery, 'search' | 'location' | 'miles'>,
) {
  const me = await reader.em().findOne(ProfileEntity, { id: userId }, { fields: ['latitude', 'longitude'] });
  const { texts, origin, miles } = placeFilter(query, me && pointOf(me), reader.findPlace);
  return {
    nearest: () => (origin ? [{ [raw(milesSql(origin))]: 'asc nulls last' }] : []),
    conditions: [
      ...searchWords(query.search).map((word) => ({ searchText: containing(word) })),
      ...(texts.length ? [{ $or: texts.map((text) => ({ locationText: containing(text) })) }] : []),
      ...(origin && miles ? [{ [raw(`coalesce(${milesSql(origin)}, 0)`)]: { $lte: miles } }] : []),
    ],
  };
}

export async function searchTasks(
  reader: Reader,
  userId: string,
  query: BrowseQuery,
  window: Window,
): Promise<Found> {
  const { conditions, nearest } = await textAndPlace(reader, userId, query);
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
  return findPage(window, (page) =>
    reader.em().find(
      TaskEntity,
      {
        status: 'open',
        invitedDoerId: null,
        ...(query.category && { category: query.category }),
        ...(bucket && { budget: { $gte: bucket.least, $lte: bucket.most } }),
        $and: conditions,
      },
      { ...page, fields: ['id'], orderBy: [...order(), { createdAt: 'desc' }, { id: 'asc' }] },
    ),
  );
}

export async function searchPeople(
  reader: Reader,
  userId: string,
  directory: Directory,
  query: PeopleQuery,
  window: Window,
): Promise<Found> {
  const { conditions, nearest } = await textAndPlace(reader, userId, query);
  const { category } = query;
  const order = {
    rating: () => [{ [raw('round(rating_total::numeric / greatest(review_count, 1), 2)')]: 'desc' }],
    nearest,
    newest: () => [{ createdAt: 'desc' as const }],
  }[query.sort];
  const [column, wanted] = directory === 'doers' ? ['services', { category }] : ['categories', category];
  return findPage(window, (page) =>
    reader.em().find(
      ProfileEntity,
      {
        userType: { $ne: directory === 'doers' ? 'creator' : 'doer' },
        ...(category && { [raw(`(${column} @> ?::jsonb)`, [JSON.stringify([wanted])])]: true }),
        $and: conditions,
      },
      { ...page, fields: ['id'], orderBy: [...order(), { reviewCount: 'desc' }, { id: 'asc' }] },
    ),
  );
}
