import type { Instant } from '../../values/time/time';
import { DEFAULT_ALERT_SETTINGS } from '../alert-settings/settings';
import type { Profile } from './profile';
import { NOT_VERIFIED } from './verification';

export function newProfile(
  person: Pick<Profile, 'id' | 'email' | 'firstName' | 'lastName'>,
  now: Instant,
): Profile {
  return {
    ...person,
    status: 'active',
    pendingEmail: '',
    userType: 'both',
    location: '',
    latitude: null,
    longitude: null,
    phone: '',
    timeZone: 'UTC',
    onboarded: false,
    invited: false,
    isAdmin: false,
    profilePrivacy: 'public',
    phonePrivacy: 'private',
    picture: null,
    portfolio: [],
    blocked: [],
    favourites: [],
    ...NOT_VERIFIED,
    ...DEFAULT_ALERT_SETTINGS,
    preferredPaymentMethods: [],
    paymentTerms: '',
    depositPercentage: 0,
    services: [],
    availability: [],
    qualifications: [],
    ratingTotal: 0,
    reviewCount: 0,
    creatorRatingTotal: 0,
    creatorReviewCount: 0,
    recentReviews: [],
    activeTasks: 0,
    completedTasks: 0,
    completedJobs: 0,
    categories: [],
    createdAt: now,
    updatedAt: now,
  };
}
