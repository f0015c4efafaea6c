import type { Category } from '../../values/categories/categories';
import { options } from '../../values/input/options';
import type { Payment } from '../../values/money/payment';
import type { Placed } from '../../values/places/place';
import type { Instant } from '../../values/time/time';
import type { AlertSettings } from '../alert-settings/settings';
import { isReady, type Attachment } from '../files/file';
import type { PublicReview } from '../reviews/review';
import type { ServiceProfile } from './services';
import { isVerified, type Verification } from './verification';

export const USER_TYPES = options(['creator', 'doer', 'both']);
export type UserType = (typeof USER_TYPES.labels)[number];

export const USER_TYPE_NAMES: Record<UserType, string> = {
  creator: 'Task Creator',
  doer: 'Task Doer',
  both: 'Creator & Doer',
};

export const PROFILE_PRIVACIES = options(['public', 'limited', 'private']);
export const PHONE_PRIVACIES = options(['public', 'private']);

/** What a person has done here. The server counts it from their tasks and revealed reviews. */
export interface TrackRecord {
  /** The sum of the stars in `reviewCount` reviews of their work as a doer. */
  ratingTotal: number;
  reviewCount: number;
  /** The same, of the reviews that their doers wrote. */
  creatorRatingTotal: number;
  creatorReviewCount: number;
  /** The newest few in each role. */
  recentReviews: PublicReview[];
  /** Public tasks of theirs that are open or under way. */
  activeTasks: number;
  completedTasks: number;
  /** As a doer. */
  completedJobs: number;
  /** Of the public tasks that they have posted, the most frequent first. */
  categories: Category[];
}

/** Everything about a person but their password. Only they receive it. */
export interface Profile extends Placed, Payment, ServiceProfile, TrackRecord, Verification, AlertSettings {
  id: string;
  status: 'active' | 'suspended' | 'deleted';
  email: string;
  /** The address that they asked to log in with, until they confirm it. */
  pendingEmail: string;
  firstName: string;
  lastName: string;
  userType: UserType;
  /** E.164, or empty. */
  phone: string;
  timeZone: string;
  onboarded: boolean;
  /** Added by an admin, and yet to claim the account. */
  invited: boolean;
  isAdmin: boolean;
  profilePrivacy: (typeof PROFILE_PRIVACIES.labels)[number];
  phonePrivacy: (typeof PHONE_PRIVACIES.labels)[number];
  picture: Attachment | null;
  portfolio: Attachment[];
  /** With the name that each had when blocked, since their profile may leave the device. */
  blocked: { id: string; name: string }[];
  favourites: { id: string; name: string }[];
  depositPercentage: number;
  createdAt: Instant;
  updatedAt: Instant;
}

/** A person's part in a job. Each has its own rating. */
export type Role = 'creator' | 'doer';

export interface Rating {
  rating: number;
  reviewCount: number;
}

export interface Standing extends Rating {
  verified: boolean;
}

/** A person as other people's rows show them. */
export interface PersonTag {
  id: string;
  firstName: string;
  lastName: string;
  /** Null unless their profile is public. */
  pictureId: string | null;
  /** Null on finished work, so that a new review does not republish a person's whole history. */
  standing: Standing | null;
  /** Only where they are shown in no one role, as on a card. `standing` is then that of a doer. */
  asCreator?: Rating;
  invited?: true;
  /** Set while they cannot act, so that those who wait for them can be told. */
  absent?: 'suspended' | 'deleted';
}

const ratingOf = (total: number, reviewCount: number): Rating => ({
  rating: reviewCount ? Math.round((total / reviewCount) * 100) / 100 : 0,
  reviewCount,
});

export const standingsOf = (profile: Profile) => ({
  standing: { ...ratingOf(profile.ratingTotal, profile.reviewCount), verified: isVerified(profile) },
  asCreator: ratingOf(profile.creatorRatingTotal, profile.creatorReviewCount),
});

export const standingAs = (role: Role, standing: Standing, asCreator: Rating | undefined): Standing =>
  role === 'creator' ? { ...standing, ...asCreator } : standing;

export const isPublic = (profile: Profile) =>
  profile.status === 'active' && profile.profilePrivacy === 'public';

export function tagOf(profile: Profile): PersonTag {
  const { id, firstName, lastName, picture, status } = profile;
  const pictureId = picture && isReady(picture) && isPublic(profile) ? picture.id : null;
  return {
    id,
    firstName,
    lastName,
    pictureId,
    ...standingsOf(profile),
    ...(profile.invited && { invited: true }),
    ...(status !== 'active' && { absent: status }),
  };
}

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trim() || 'Unknown';
}

export const mayPost = (person: Pick<Profile, 'userType'>) => person.userType !== 'doer';
export const mayBid = (person: Pick<Profile, 'userType'>) => person.userType !== 'creator';

/** Those who may see limited profiles. */
export const isVerifiedCreator = (person: Pick<Profile, 'userType' | 'verificationStatus'>) =>
  mayPost(person) && isVerified(person);

export const hasBlocked = ({ blocked }: Pick<Profile, 'blocked'>, personId: string) =>
  blocked.some(({ id }) => id === personId);
