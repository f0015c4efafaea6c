import { pick } from '../../../shared/kernel/fields';
import { key, text } from '../../platform/database/columns';
import { ownEntity } from '../../platform/database/define-entity';

/** Apart from the profile, so that no mutation or view can reach the hash. */
export const PasswordEntity = ownEntity<{ userId: string; hash: string }>({
  name: 'Password',
  properties: { userId: key(), hash: text() },
  personal: { by: 'userId', export: 'It is a secret.', erase: 'delete' },
});

/** Who a user is at an OpenID provider. An email address is no part of it, since those change hands. */
export interface OidcLink {
  issuer: string;
  subject: string;
  userId: string;
}

export const OidcLinkEntity = ownEntity<OidcLink>({
  name: 'OidcLink',
  tableName: 'identity',
  properties: { issuer: key(), subject: key(), userId: text() },
  uniques: [{ properties: ['userId', 'issuer'] }],
  personal: {
    by: 'userId',
    export: (links) => ({ identities: links.map((link) => pick(link, ['issuer', 'subject'])) }),
    erase: 'delete',
  },
});
