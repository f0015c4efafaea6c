import { isEmailConfirmed, isPhoneConfirmed } from '../../../shared/domain/alert-settings/settings';
import { filePath, isReady } from '../../../shared/domain/files/file';
import { PERSON_NOT_FOUND } from '../../../shared/domain/people/actor';
import { cardAs, cardOf, type Card } from '../../../shared/domain/people/card';
import { fullName, mayBid, type Profile } from '../../../shared/domain/people/profile';
import type { PublicReview } from '../../../shared/domain/people/public-review';
import type { PersonTag, Rating, Role } from '../../../shared/domain/people/tag';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf, type Viewed } from '../../../shared/kernel/names';
import { decimalMoney } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { found } from '../../platform/http/api-error';
import { urlsOf } from '../files/present';

function presentPicture(id: string | null) {
  const url = id && filePath(id);
  return { profilePictureURL: url, profileImageUrl: url };
}

export function presentPerson(person: PersonTag) {
  return {
    ...pick(person, ['id', 'firstName', 'lastName']),
    fullName: fullName(person),
    ...presentPicture(person.pictureId),
    rating: person.standing?.rating.toFixed(2) ?? null,
    reviewCount: person.standing?.reviewCount ?? null,
    isChekrVerified: person.standing?.verified ?? null,
  };
}

export function presentPublicReview(review: PublicReview) {
  return {
    ...pick(review, ['id', 'revieweeId', 'by', 'category', 'rating', 'comment']),
    createdAt: isoTime(review.createdAt),
  };
}

export function presentServiceProfile(card: Card) {
  return {
    id: card.id,
    doerId: card.id,
    services: card.services.map((service) => ({ ...service, rate: decimalMoney(service.rate) })),
    ...pick(card, ['availability', 'qualifications']),
    createdAt: isoTime(card.createdAt),
  };
}

const presentRating = ({ rating, reviewCount }: Rating) => ({ rating: rating.toFixed(2), reviewCount });

/** `rating`, `reviewCount` and `reviews` are those of one role. */
export function presentCard(whole: Card, role: Role = mayBid(whole) ? 'doer' : 'creator') {
  const card = cardAs(role, whole);
  return {
    ...presentPerson(card),
    ...pick(card, ['userType', 'location', 'activeTasks', 'completedTasks', 'completedJobs', 'categories']),
    ...pick(card, ['chekrScore', 'limited']),
    asDoer: presentRating(whole.standing),
    asCreator: presentRating(whole.asCreator),
    invited: card.invited ?? false,
    phone: card.phone || null,
    portfolioUrls: urlsOf(card.portfolio),
    serviceProfile: card.services.length ? presentServiceProfile(card) : null,
    reviews: card.recentReviews.map(presentPublicReview),
    createdAt: card.limited ? null : isoTime(card.createdAt),
  };
}

export const ownProfile = (seen: Viewed[]) => found(viewsOf(seen, 'profiles')[0], PERSON_NOT_FOUND);

export const presentSelf = (seen: Viewed[]) => presentProfile(ownProfile(seen));

/** For its owner, and for admins. */
export function presentProfile(profile: Profile) {
  const { picture } = profile;
  return {
    ...presentCard(cardOf(profile)),
    ...pick(profile, [
      'email',
      'isAdmin',
      'timeZone',
      'preferredPaymentMethods',
      'paymentTerms',
      'depositPercentage',
    ]),
    ...pick(profile, ['status', 'profilePrivacy', 'phonePrivacy']),
    ...pick(profile, ['verificationStatus', 'verificationProvider', 'verificationReason']),
    ...presentPicture(picture && isReady(picture) ? picture.id : null),
    verificationDocuments: urlsOf(profile.verificationDocuments),
    verificationSubmittedAt: isoTime(profile.verificationSubmittedAt),
    chekrLastChecked: isoTime(profile.chekrLastChecked),
    phone: profile.phone || null,
    pendingEmail: profile.pendingEmail || null,
    ...pick(profile, ['smsNotifications', 'notificationRadius']),
    emailConfirmed: isEmailConfirmed(profile),
    phoneConfirmed: isPhoneConfirmed(profile),
    isSubscribed: false,
    subscriptionEndsAt: null,
    trialEndsAt: null,
    updatedAt: isoTime(profile.updatedAt),
  };
}
