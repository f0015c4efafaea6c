import type { Instant } from '../../shared/values/time/time';
import { boolean, instant, key, nullable, text } from '../platform/database/columns';
import { ownEntity } from '../platform/database/define-entity';

export interface IdempotencyKey {
  /** A hash of the key and its user. */
  id: string;
  userId: string | null;
  fingerprint: string;
  /** The one run of the request that may still commit. */
  attempt: string;
  /** Put off while that run lives, so that another can take over after a crash. */
  heldUntil: Instant;
  /** Set in the transaction of the effect. */
  applied: boolean;
  /** Encrypted. */
  reply: string | null;
  signsIn: boolean;
  expiresAt: Instant;
}

export const IdempotencyKeyEntity = ownEntity<IdempotencyKey>({
  name: 'IdempotencyKey',
  properties: {
    id: key(),
    userId: { ...nullable(text()), index: true },
    fingerprint: text(),
    attempt: text(),
    heldUntil: instant(),
    applied: boolean(),
    reply: nullable(text()),
    signsIn: boolean(),
    expiresAt: instant(),
  },
  personal: { by: 'userId', export: 'Only a repeat of the request can read its answer.', erase: 'delete' },
});
