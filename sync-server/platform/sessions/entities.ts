import type { Instant } from '../../../shared/values/time/time';
import { boolean, instant, json, key, nullable, reference, text } from '../database/columns';
import { ownEntity } from '../database/define-entity';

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

export const SessionEntity = ownEntity<Session>({
  name: 'Session',
  properties: {
    sid: key(),
    userId: { ...reference('user_id', 'Profile'), index: true },
    sess: json(),
    expire: instant(),
    userAgent: { ...text(), default: '' },
    signedInAt: nullable(instant()),
    lastSeenAt: nullable(instant()),
  },
  personal: {
    by: 'userId',
    export: 'The export lists them as devices.',
    erase: 'Ending them also closes their sockets, so `Sessions` does it.',
  },
});

/** Kept for as long as the account, since a lost device can come back after any time. */
interface EndedSession {
  sid: string;
  userId: string;
  /** Someone signed it out. Otherwise it expired, or a new sign-in took its place. */
  revoked: boolean;
}

export const EndedSessionEntity = ownEntity<EndedSession>({
  name: 'EndedSession',
  properties: {
    sid: key(),
    userId: { ...reference('user_id', 'Profile'), index: true },
    revoked: boolean(),
  },
  personal: {
    by: 'userId',
    export: 'It is the bookkeeping of sessions.',
    erase: 'It goes with the sessions.',
  },
});
