import type { Invitation, Mailing } from '../../../shared/domain/admin/answers';
import { fullDate } from '../../domain/time/date-labels';
import { CopyableLink } from './copyable-link';

const MAILINGS: Record<Mailing, string> = {
  queued: 'An invitation email is queued. You can also send them this link.',
  throttled: 'No email was sent, since this address has had too many. Send them this link yourself.',
  'not-set-up': 'Email is not set up, so send them this link yourself.',
};

export function InvitationLink({ invitationURL, invitationExpiresAt, invitationMail }: Invitation) {
  return (
    <CopyableLink
      label="Invitation link"
      url={invitationURL}
      hint={`${MAILINGS[invitationMail]} It works once, until ${fullDate(invitationExpiresAt)}, and is shown only now.`}
    />
  );
}
