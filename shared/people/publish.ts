import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import type { RowSet } from '../model/row-set';
import { ANYWHERE, onRequest, userFeed } from '../sync/feeds';
import { tagOf } from './profile';

export function publishPerson(rows: RowSet, personId: string): Publication[] {
  const profile = rows.get('profiles', personId);
  if (!profile) return [];
  return [
    ...publishTo([userFeed(personId)], 'profiles', {
      ...pick(profile, ['id', 'email', 'firstName', 'lastName', 'userType', 'onboarded', 'isAdmin']),
      ...pick(profile, ['location', 'latitude', 'longitude', 'timeZone']),
      ...pick(profile, ['ratingTotal', 'reviewCount', 'createdAt', 'updatedAt']),
    }),
    ...publishTo([onRequest(ANYWHERE)], 'cards', tagOf(profile)),
  ];
}
