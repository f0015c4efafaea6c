import { options } from '../input/options';
import type { Instant } from '../model/time';
import type { Placed } from '../places/place';

export const USER_TYPES = options(['creator', 'doer', 'both']);
export type UserType = (typeof USER_TYPES.labels)[number];

export const USER_TYPE_NAMES: Record<UserType, string> = {
  creator: 'Task Creator',
  doer: 'Task Doer',
  both: 'Creator & Doer',
};

/** Everything about a person but their password. Only they receive it. */
export interface Profile extends Placed {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  userType: UserType;
  timeZone: string;
  onboarded: boolean;
  isAdmin: boolean;
  /** The sum of the stars in `reviewCount` reviews. */
  ratingTotal: number;
  reviewCount: number;
  createdAt: Instant;
  updatedAt: Instant;
}

export interface Standing {
  rating: number;
  reviewCount: number;
}

/** A person as other people's rows show them. */
export interface PersonTag {
  id: string;
  firstName: string;
  lastName: string;
  /** Null on finished work, so that a new review does not republish a person's whole history. */
  standing: Standing | null;
}

export function standingOf({ ratingTotal, reviewCount }: Profile): Standing {
  return { rating: reviewCount ? Math.round((ratingTotal / reviewCount) * 100) / 100 : 0, reviewCount };
}

export function tagOf(profile: Profile): PersonTag {
  const { id, firstName, lastName } = profile;
  return { id, firstName, lastName, standing: standingOf(profile) };
}

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trim() || 'Unknown';
}

export const mayPost = (person: Pick<Profile, 'userType'>) => person.userType !== 'doer';
export const mayBid = (person: Pick<Profile, 'userType'>) => person.userType !== 'creator';
