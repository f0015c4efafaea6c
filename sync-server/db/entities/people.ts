import { EntitySchema } from '@mikro-orm/core';
import type { Instant } from '../../../shared/model/time';
import type { Profile } from '../../../shared/people/profile';
import { boolean, double, instant, integer, json, key, nullable, reference, text } from './columns';

export const ProfileEntity = new EntitySchema<Profile>({
  name: 'Profile',
  properties: {
    id: key(),
    email: { ...text(), unique: true },
    firstName: text(),
    lastName: text(),
    userType: text(),
    location: text(),
    latitude: nullable(double()),
    longitude: nullable(double()),
    timeZone: text(),
    onboarded: boolean(),
    isAdmin: boolean(),
    ratingTotal: integer(),
    reviewCount: integer(),
    createdAt: instant(),
    updatedAt: instant(),
  },
});

/** Apart from the profile, so that no mutation or view can reach the hash. */
export const PasswordEntity = new EntitySchema<{ userId: string; hash: string }>({
  name: 'Password',
  properties: { userId: key(), hash: text() },
});

export interface Session {
  /** The SHA-256 of the cookie's value, so that a copy of the database signs nobody in. */
  sid: string;
  userId: string;
  sess: Record<string, unknown>;
  expire: Instant;
}

export const SessionEntity = new EntitySchema<Session>({
  name: 'Session',
  properties: {
    sid: key(),
    userId: { ...reference('user_id', ProfileEntity), index: true },
    sess: json(),
    expire: instant(),
  },
});
