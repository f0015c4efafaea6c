import pg from 'pg';
import type { Mailing } from '../../../shared/domain/admin/answers';
import { ApiError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import { ProfileEntity } from '../people/entities';

const atEmail = (code: string, message: string) =>
  new ApiError(409, code, message, { fields: { email: message } });

export const emailTaken = (advice: string) =>
  atEmail('conflict', `An account with this email already exists. ${advice}`);

/** The unique index decides, so that of two who want one address at once, one gets it. */
export async function unlessEmailTaken<T>(write: Promise<T>, advice: string): Promise<T> {
  try {
    return await write;
  } catch (error) {
    const taken = error instanceof pg.DatabaseError && error.constraint === 'profile_email_unique';
    throw taken ? emailTaken(advice) : error;
  }
}

const NEXT_STEP: Record<Mailing, string> = {
  queued: 'We are mailing the invitation again: open its link to choose a password.',
  throttled:
    'It has been mailed several times: open the link in one of those mails, or ask an admin for one.',
  'not-set-up': 'Open the link that they gave you, or ask them for a new one.',
};

/** Typing an address proves nothing, so only the invitation's link opens the account that is waiting at it. */
export async function refuseIfInvited(services: Services, email: string): Promise<void> {
  const holder = await services.database.em().findOne(ProfileEntity, { email, invited: true });
  if (!holder) return;
  const next =
    holder.status === 'active'
      ? NEXT_STEP[await offerMail(services, 'invitation', email, holder.id)]
      : 'The invitation is on hold, so ask them about it.';
  throw atEmail('invited', `An admin has made an invitation for this address. ${next}`);
}
