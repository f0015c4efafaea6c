import { EntitySchema } from '@mikro-orm/core';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Searchable } from '../../../shared/values/search/search';
import {
  bigint,
  blank,
  boolean,
  double,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  off,
  on,
  searchColumns,
  text,
} from '../../platform/database/columns';

/** A query uses the indexes for matching only if it repeats these. */
export const IS_DOER = `"user_type" <> 'creator' and "status" = 'active'`;
export const WANTED_CATEGORIES = `coalesce(nullif("alert_categories", '[]'), '["any"]')`;

export const ProfileEntity = new EntitySchema<Profile & Searchable>({
  name: 'Profile',
  properties: {
    id: key(),
    status: { ...text(), default: 'active' },
    email: { ...text(), unique: true },
    pendingEmail: blank(),
    firstName: text(),
    lastName: text(),
    userType: text(),
    location: text(),
    latitude: nullable(double()),
    longitude: nullable(double()),
    phone: text(),
    timeZone: text(),
    onboarded: boolean(),
    invited: off(),
    isAdmin: boolean(),
    profilePrivacy: { ...text(), default: 'public' },
    phonePrivacy: { ...text(), default: 'private' },
    picture: nullable(json()),
    portfolio: list(),
    blocked: list(),
    favourites: list(),
    verificationStatus: { ...text(), default: 'none', index: true },
    verificationProvider: nullable(text()),
    verificationDocuments: list(),
    verificationReason: blank(),
    verificationSubmittedAt: nullable(instant()),
    chekrScore: nullable(integer()),
    chekrLastChecked: nullable(instant()),
    alertCategories: list(),
    alertKeywords: list(),
    minBudget: nullable(bigint()),
    maxBudget: nullable(bigint()),
    notificationRadius: { ...integer(), default: 25 },
    mutedAlerts: list(),
    emailAlerts: on(),
    alertEmail: blank(),
    confirmedEmail: blank(),
    bouncedEmail: blank(),
    smsNotifications: on(),
    confirmedPhone: { ...blank(), index: true },
    smsConsent: nullable(json()),
    smsStopped: off(),
    preferredPaymentMethods: json(),
    paymentTerms: text(),
    depositPercentage: integer(),
    services: json(),
    availability: json(),
    qualifications: json(),
    ratingTotal: integer(),
    reviewCount: integer(),
    creatorRatingTotal: { ...integer(), default: 0 },
    creatorReviewCount: { ...integer(), default: 0 },
    recentReviews: json(),
    activeTasks: integer(),
    completedTasks: integer(),
    completedJobs: integer(),
    categories: json(),
    ...searchColumns(),
    createdAt: instant(),
    updatedAt: instant(),
  },
  indexes: [
    {
      name: 'profile_doer_place',
      expression: `create index "profile_doer_place" on "profile" ("latitude", "longitude") where ${IS_DOER}`,
    },
    {
      name: 'profile_doer_categories',
      expression: `create index "profile_doer_categories" on "profile" using gin ((${WANTED_CATEGORIES})) with (fastupdate = off) where ${IS_DOER}`,
    },
    {
      name: 'profile_inactive',
      expression: `create index "profile_inactive" on "profile" ("id") where "status" <> 'active'`,
    },
  ],
});

/** Apart from the profile, so that no mutation or view can reach the hash. */
export const PasswordEntity = new EntitySchema<{ userId: string; hash: string }>({
  name: 'Password',
  properties: { userId: key(), hash: text() },
});

/** Who a user is at an OpenID provider. An email address is no part of it, since those change hands. */
export interface Identity {
  issuer: string;
  subject: string;
  userId: string;
}

export const IdentityEntity = new EntitySchema<Identity>({
  name: 'Identity',
  properties: { issuer: key(), subject: key(), userId: text() },
  uniques: [{ properties: ['userId', 'issuer'] }],
});
