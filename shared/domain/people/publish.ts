import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { ANYWHERE, areaFeed, onRequest, userFeed, VERIFIED_CREATORS } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';
import { cardOf, limitedCardOf } from './card';
import { isPublic, type Profile } from './profile';

function publishCard(profile: Profile): Publication[] {
  if (isPublic(profile)) return publishTo([areaFeed(profile)], 'cards', cardOf(profile));
  return profile.status === 'active' && profile.profilePrivacy === 'limited'
    ? publishTo([VERIFIED_CREATORS], 'cards', limitedCardOf(profile))
    : [];
}

export function publishPerson(rows: RowSet, personId: string): Publication[] {
  const profile = rows.get('profiles', personId);
  if (!profile || profile.status === 'deleted') return [];
  return [
    ...publishTo([userFeed(personId)], 'profiles', {
      ...pick(profile, ['id', 'status', 'email', 'phone', 'firstName', 'lastName', 'userType']),
      ...pick(profile, ['pendingEmail', 'onboarded', 'invited', 'isAdmin', 'createdAt', 'updatedAt']),
      ...pick(profile, ['profilePrivacy', 'phonePrivacy', 'picture', 'portfolio', 'blocked', 'favourites']),
      ...pick(profile, ['verificationStatus', 'verificationProvider', 'verificationDocuments']),
      ...pick(profile, ['verificationReason', 'verificationSubmittedAt', 'chekrScore', 'chekrLastChecked']),
      ...pick(profile, ['alertCategories', 'alertKeywords', 'minBudget', 'maxBudget', 'notificationRadius']),
      ...pick(profile, ['mutedAlerts', 'emailAlerts', 'alertEmail', 'confirmedEmail', 'bouncedEmail']),
      ...pick(profile, ['smsNotifications', 'confirmedPhone', 'smsConsent', 'smsStopped']),
      ...pick(profile, ['location', 'latitude', 'longitude', 'timeZone']),
      ...pick(profile, ['preferredPaymentMethods', 'paymentTerms', 'depositPercentage']),
      ...pick(profile, ['services', 'availability', 'qualifications']),
      ...pick(profile, [
        'ratingTotal',
        'reviewCount',
        'creatorRatingTotal',
        'creatorReviewCount',
        'recentReviews',
      ]),
      ...pick(profile, ['activeTasks', 'completedTasks', 'completedJobs', 'categories']),
    }),
    ...publishCard(profile),
    // Whoever has their id can write to them, whatever their privacy.
    ...publishTo(profile.status === 'active' ? [onRequest(ANYWHERE)] : [], 'names', rows.tag(personId)),
  ];
}
