import { randomBytes } from 'node:crypto';
import { PASSWORD_LINKS } from '../../../shared/domain/people/credentials';
import { DAY, HOUR, type Instant } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import type { Queryable } from '../../platform/database/transaction';
import { ApiError } from '../../platform/http/api-error';
import { tokenDigest } from '../../platform/sessions/token-digest';
import type { Services } from '../../sync/services';
import { LinkEntity, type Link } from './entities';

/** Each kind of single-use link: the screen that it opens, and how long it works. */
const PURPOSES = {
  invitation: { path: '/invitation', lasts: 7 * DAY },
  'reset-password': { path: '/reset-password', lasts: HOUR },
  'confirm-email': { path: '/confirm-email', lasts: 7 * DAY },
  'change-email': { path: '/settings', lasts: DAY },
  'first-admin': { path: '/first-admin', lasts: DAY },
  // Printed by the admin command, and so good even when there is an admin already.
  admin: { path: '/first-admin', lasts: DAY },
};

export type Purpose = keyof typeof PURPOSES;

export const spent = () => new ApiError(410, 'link-spent', phrase('account.link-spent'));

/**
 * A link that is handed over replaces the user's earlier ones of its kind. A mailed one does not, since a retry or
 * a stranger's request would then kill the one in their mailbox. `path` goes after the server's address.
 */
export async function issueLink(
  { database, clock }: Services,
  purpose: Purpose,
  userId: string | null,
  mailedTo: string | null = null,
): Promise<{ path: string; expiresAt: Instant }> {
  const token = randomBytes(24).toString('base64url');
  const expiresAt = clock() + PURPOSES[purpose].lasts;
  const em = database.em();
  if (userId && !mailedTo) await em.nativeDelete(LinkEntity, { purpose, userId });
  await em.insert(LinkEntity, { digest: tokenDigest(token), purpose, userId, mailedTo, expiresAt });
  return { path: `${PURPOSES[purpose].path}?token=${token}`, expiresAt };
}

/** Reads a link without using it up, since mail scanners and previews open links too. */
export async function readLink(
  { database, clock }: Services,
  purpose: Purpose | Purpose[],
  token: string,
): Promise<Link> {
  const link = await database.em().findOne(LinkEntity, {
    digest: tokenDigest(token),
    purpose: { $in: [purpose].flat() },
    expiresAt: { $gt: clock() },
  });
  if (!link) throw spent();
  return link;
}

/** Call it in the transaction that does what the link is for. Of two at once, one throws. */
export async function spendLink(db: Queryable, { digest }: Link): Promise<void> {
  const { rowCount } = await db.query('delete from link where digest = $1', [digest]);
  if (!rowCount) throw spent();
}

export async function dropLinks(db: Queryable, userId: string, purposes: readonly Purpose[]): Promise<void> {
  await db.query('delete from link where user_id = $1 and purpose = any($2)', [userId, purposes]);
}

/** Once someone can sign in, a link that would choose their password or address must stop working. */
export const dropPasswordLinks = (db: Queryable, userId: string) =>
  dropLinks(db, userId, [...PASSWORD_LINKS, 'change-email']);
