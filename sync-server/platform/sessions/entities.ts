import { EntitySchema } from '@mikro-orm/core';
import type { Instant } from '../../../shared/values/time/time';
import { ProfileEntity } from '../../modules/people/entities';
import { boolean, instant, json, key, nullable, reference, text } from '../database/columns';

export interface Session {
  /** The SHA-256 of the cookie's value, so that a copy of the database signs nobody in. */
  sid: string;
  userId: string;
  sess: Record<string, unknown>;
  expire: Instant;
  userAgent: string;
  /** Null, like `lastSeenAt` until its next request, for a session from before these were kept. */
  signedInAt: Instant | null;
  lastSeenAt: Instant | null;
}

export const SessionEntity = new EntitySchema<Session>({
  name: 'Session',
  properties: {
    sid: key(),
    userId: { ...reference('user_id', ProfileEntity), index: true },
    sess: json(),
    expire: instant(),
    userAgent: { ...text(), default: '' },
    signedInAt: nullable(instant()),
    lastSeenAt: nullable(instant()),
  },
});

/** Kept for as long as the account, since a lost device can come back after any time. */
interface EndedSession {
  sid: string;
  userId: string;
  /** Someone signed it out. Otherwise it expired, or a new sign-in took its place. */
  revoked: boolean;
}

const EndedSessionEntity = new EntitySchema<EndedSession>({
  name: 'EndedSession',
  properties: {
    sid: key(),
    userId: { ...reference('user_id', ProfileEntity), index: true },
    revoked: boolean(),
  },
});

export const SESSION_ENTITIES = [SessionEntity, EndedSessionEntity];
