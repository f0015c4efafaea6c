import { viewsOf, type Viewed } from '../../shared/model/collections';
import { pick } from '../../shared/model/fields';
import type { Instant } from '../../shared/model/time';
import { PERSON_NOT_FOUND } from '../../shared/people/actor';
import { fullName, tagOf, type PersonTag } from '../../shared/people/profile';
import { found } from './request';

export const isoTime = (at: Instant | null) => (at === null ? null : new Date(at).toISOString());

export function presentPerson(person: PersonTag) {
  return {
    ...pick(person, ['id', 'firstName', 'lastName']),
    fullName: fullName(person),
    rating: person.standing?.rating.toFixed(2) ?? null,
    reviewCount: person.standing?.reviewCount ?? null,
  };
}

export function presentSelf(seen: Viewed[]) {
  const profile = found(viewsOf(seen, 'profiles')[0], PERSON_NOT_FOUND);
  return {
    ...presentPerson(tagOf(profile)),
    ...pick(profile, ['email', 'userType', 'isAdmin', 'location', 'timeZone']),
    isSubscribed: false,
    subscriptionEndsAt: null,
    trialEndsAt: null,
    createdAt: isoTime(profile.createdAt),
    updatedAt: isoTime(profile.updatedAt),
  };
}
