import { nanoid } from 'nanoid';
import type { Mailing } from '../../../shared/domain/admin/answers';
import { alertAddressOf, isEmailConfirmed } from '../../../shared/domain/alert-settings/settings';
import type { Profile } from '../../../shared/domain/people/profile';
import { HANDLES_PATH } from '../../../shared/values/money/handle';
import { phrase, sentences, type Phrase } from '../../../shared/values/words/phrase';
import type { Outcome, QueuedDelivery } from '../../channels/delivery/attempt';
import { sign } from '../../platform/database/generated';
import { ApiError } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import { enqueue } from '../../platform/queue/enqueue';
import { hasMail } from '../../platform/settings/mail';
import { langOf, readerIn } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { issueLink } from '../links/links';
import { ProfileEntity } from '../people/entities';
import { ACCOUNT_LETTERS, type MailedPurpose } from './account-letters';
import { linkInMail, QUEUES, sendMail } from './send';

/** It holds neither address nor token: both are found when it runs. */
export interface QueuedMail extends QueuedDelivery {
  type: 'account-mail';
  purpose: MailedPurpose;
  /** Ties it to the address whose allowance it used. */
  addressKey: string;
  /** That of whoever caused it, for a reader who has none yet. */
  language?: string;
}

const PER_ADDRESS = [
  { name: 'mail-to-hourly', attempts: 5, minutes: 60 },
  { name: 'mail-to-daily', attempts: 10, minutes: 24 * 60 },
];
const PER_ACCOUNT = { name: 'mail-for', attempts: 15, minutes: 24 * 60 };

const addressKey = ({ installation }: Services, address: string) => sign(installation, `mail ${address}`);

export function requireMail({ settings }: Services, ...instead: Phrase[]): void {
  if (!hasMail(settings))
    throw new ApiError(503, 'not-set-up', sentences(phrase('account.no-mail'), ...instead));
}

/** Counts a mail or a text to an address that nobody has proved against the network that asked for it, or throws a 429. */
export const allowConfirmation = ({ database, settings }: Services, ctx: { ip: string }) =>
  createThrottle(database.pool, {
    name: 'confirmations',
    attempts: settings.CONFIRMATIONS_PER_HOUR,
    minutes: 60,
  }).take(ctx.ip);

/** Counts one mail against its address, or throws a 429. Each purpose has its own count, so none can block another. */
export async function allowMail(
  { database }: Services,
  purpose: MailedPurpose,
  address: string,
  userId?: string,
) {
  if (userId) await createThrottle(database.pool, PER_ACCOUNT).take(`${purpose} ${userId}`);
  // Tags, comments and dots are ways to spell one mailbox many times.
  const mailbox = address.replace(/\+[^@]*|\(.*\)|\./g, '');
  for (const limit of PER_ADDRESS) await createThrottle(database.pool, limit).take(`${purpose} ${mailbox}`);
}

/** Counts one mail, against the network too if that is given. Null if it may be sent. */
export async function obstacleToMail(
  services: Services,
  purpose: MailedPurpose,
  address: string,
  userId: string,
  from?: { ip: string },
) {
  if (!hasMail(services.settings)) return 'not-set-up';
  try {
    if (from) await allowConfirmation(services, from);
    await allowMail(services, purpose, address, userId);
    return null;
  } catch (error) {
    if (error instanceof ApiError) return 'throttled';
    throw error;
  }
}

export const mailToQueue = (
  services: Services,
  purpose: MailedPurpose,
  address: string,
  userId: string,
  language?: string,
): QueuedMail => ({
  type: 'account-mail',
  queue: purpose === 'confirm-email' || purpose === 'invitation' ? QUEUES.welcome : QUEUES.account,
  by: userId,
  deliveryId: nanoid(),
  userId,
  channel: 'email',
  what: ACCOUNT_LETTERS[purpose].deliveryKind,
  purpose,
  addressKey: addressKey(services, address),
  language,
});

/** For a mail that goes along with something else, which must succeed without it. */
export async function offerMail(
  services: Services,
  purpose: MailedPurpose,
  address: string,
  userId: string,
  { language, from }: { language?: string; from?: { ip: string } } = {},
): Promise<Mailing> {
  const obstacle = await obstacleToMail(services, purpose, address, userId, from);
  if (obstacle) return obstacle;
  await enqueue(services.database.pool, [mailToQueue(services, purpose, address, userId, language)]);
  return 'queued';
}

/** Where it goes, or null if it is no longer needed. */
function addressFor(profile: Profile, purpose: MailedPurpose) {
  if (purpose === 'change-email') return profile.pendingEmail;
  if (purpose === 'confirm-email') return isEmailConfirmed(profile) ? null : alertAddressOf(profile);
  return purpose === 'invitation' && !profile.invited ? null : profile.email;
}

export async function sendLink(services: Services, item: QueuedMail): Promise<Outcome> {
  const { purpose, userId, deliveryId } = item;
  const profile = await services.database.em().findOne(ProfileEntity, { id: userId, status: 'active' });
  const to = profile && addressFor(profile, purpose);
  if (!to || addressKey(services, to) !== item.addressKey) return { status: 'skipped' };
  if (!hasMail(services.settings)) return { status: 'failed', reason: phrase('delivery.mail-gone') };
  const path =
    purpose === 'payment-details' ? HANDLES_PATH : (await issueLink(services, purpose, userId, to)).path;
  const reader = readerIn(profile.language || (item.language ?? ''));
  const words = ACCOUNT_LETTERS[purpose].write(
    reader,
    services.site.current.name,
    linkInMail(services, path),
  );
  return sendMail(services, { deliveryId, userId, to, letter: { ...words, lang: langOf(reader) } });
}
