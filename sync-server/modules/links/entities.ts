import type { Instant } from '../../../shared/values/time/time';
import { instant, key, nullable, text } from '../../platform/database/columns';
import { ownEntity } from '../../platform/database/define-entity';

export interface Link {
  /** The SHA-256 of the token, so that a copy of the database opens no link. */
  digest: string;
  purpose: string;
  userId: string | null;
  /** The address that it was mailed to, if it was. */
  mailedTo?: string | null;
  expiresAt: Instant;
}

export const LinkEntity = ownEntity<Link>({
  name: 'Link',
  properties: {
    digest: key(),
    purpose: text(),
    userId: { ...nullable(text()), index: true },
    mailedTo: nullable(text()),
    expiresAt: instant(),
  },
  personal: { by: 'userId', export: 'It is a secret, and lasts a week at most.', erase: 'delete' },
});
