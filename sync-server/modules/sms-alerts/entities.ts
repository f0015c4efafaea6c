import type { Instant } from '../../../shared/values/time/time';
import { instant, integer, key, text } from '../../platform/database/columns';
import { ownEntity } from '../../platform/database/define-entity';

export interface PhoneCode {
  userId: string;
  phone: string;
  digest: string;
  attempts: number;
  expiresAt: Instant;
}

export const PhoneCodeEntity = ownEntity<PhoneCode>({
  name: 'PhoneCode',
  properties: { userId: key(), phone: text(), digest: text(), attempts: integer(), expiresAt: instant() },
  personal: { by: 'userId', export: 'It is a secret, and lasts minutes.', erase: 'delete' },
});

/** A number that has texted STOP, whoever's account has it. */
export const SmsStopEntity = ownEntity<{ digest: string; createdAt: Instant }>({
  name: 'SmsStop',
  properties: { digest: key(), createdAt: instant() },
  personal: 'It names no account, and a STOP has to outlast one.',
});
