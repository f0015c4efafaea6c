import { alertAddressOf, isEmailConfirmed } from '../../../shared/domain/alert-settings/settings';
import type { Outcome } from '../../channels/delivery/attempt';
import { hasMail } from '../../platform/settings/mail';
import type { Services } from '../../sync/services';
import { issueLink } from '../links/links';
import { ProfileEntity } from '../people/entities';
import { ACCOUNT_LETTERS, type MailedPurpose } from './account-letters';
import { addressKey, type QueuedMail } from './account-mail';
import { linkInMail, sendMail } from './send';

/** Where it goes, or null if it is no longer needed. */
async function addressFor(services: Services, purpose: MailedPurpose, userId: string) {
  const profile = await services.database.em().findOne(ProfileEntity, { id: userId, status: 'active' });
  if (!profile) return null;
  if (purpose === 'change-email') return profile.pendingEmail;
  if (purpose === 'confirm-email') return isEmailConfirmed(profile) ? null : alertAddressOf(profile);
  return purpose === 'invitation' && !profile.invited ? null : profile.email;
}

export async function sendLink(services: Services, item: QueuedMail): Promise<Outcome> {
  const { purpose, userId, deliveryId } = item;
  const to = await addressFor(services, purpose, userId);
  if (!to || addressKey(services, to) !== item.addressKey) return { status: 'skipped' };
  if (!hasMail(services.settings)) return { status: 'failed', reason: 'Email is no longer set up.' };
  const { path } = await issueLink(services, purpose, userId, to);
  const letter = ACCOUNT_LETTERS[purpose].write(services.settings.PRODUCT_NAME, linkInMail(services, path));
  return sendMail(services, { deliveryId, userId, to, letter });
}
