import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import type { RowSet } from '../model/row-set';
import { areaFeed, userFeed } from '../sync/feeds';
import { cardOf } from './card';

export function publishPerson(rows: RowSet, personId: string): Publication[] {
  const profile = rows.get('profiles', personId);
  if (!profile) return [];
  return [
    ...publishTo([userFeed(personId)], 'profiles', {
      ...pick(profile, ['id', 'email', 'phone', 'firstName', 'lastName', 'userType']),
      ...pick(profile, ['onboarded', 'isAdmin', 'verified', 'createdAt', 'updatedAt']),
      ...pick(profile, ['location', 'latitude', 'longitude', 'timeZone']),
      ...pick(profile, ['preferredPaymentMethods', 'paymentTerms', 'depositPercentage']),
      ...pick(profile, ['services', 'availability', 'qualifications']),
      ...pick(profile, ['ratingTotal', 'reviewCount', 'recentReviews']),
      ...pick(profile, ['activeTasks', 'completedTasks', 'completedJobs', 'categories']),
    }),
    ...publishTo([areaFeed(profile)], 'cards', cardOf(profile)),
  ];
}
