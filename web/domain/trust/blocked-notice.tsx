import { Ban } from 'lucide-react';
import { hasBlocked } from '../../../shared/domain/people/profile';
import { useMe } from '../../session/session';
import { Notice } from '../../ui/notice';
import { UnblockButton } from './unblock-button';

/** Shows nothing unless the user has blocked this person. */
export function BlockedNotice({ personId, className }: { personId: string; className?: string }) {
  if (!hasBlocked(useMe(), personId)) return null;
  return (
    <Notice
      tone="neutral"
      icon={Ban}
      title="You have blocked this person"
      className={className}
      actions={<UnblockButton personId={personId} />}
    >
      No messages, bids or invitations pass either way.
    </Notice>
  );
}
