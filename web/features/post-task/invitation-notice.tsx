import { LockKeyhole } from 'lucide-react';
import { useState } from 'react';
import { NOT_JOINED } from '../../../shared/domain/people/invited';
import { fullName, mayBid } from '../../../shared/domain/people/profile';
import { useSession } from '../../session/session';
import { useLookup } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useKnownDoers } from './use-known-doers';
import { isSynced } from '../../replica/stored';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Notice } from '../../ui/notice';

interface InvitationNoticeProps {
  doerId: string;
  onAddBackups: () => void;
  onMakePublic: () => void;
}

export function InvitationNotice({ doerId, onAddBackups, onMakePublic }: InvitationNoticeProps) {
  const { userId } = useSession();
  const [asking, setAsking] = useState(false);
  const row = useQuery(async (replica) => (await replica.rows('cards').get(doerId)) ?? null, [doerId]);
  const lookup = useLookup(row === null || (row && !isSynced(row)) ? { kind: 'person', id: doerId } : null);
  const doer = row?.view;
  // A favourite or a past hire can be invited although their profile is private.
  const known = useKnownDoers()?.find(({ id }) => id === doerId);

  function obstacle() {
    if (doerId === userId) return 'You cannot hire yourself.';
    if (doer?.invited) return NOT_JOINED;
    if (doer) return !mayBid(doer) && 'This person is not taking on tasks.';
    return lookup === 'done' && !known && 'This person could not be found.';
  }
  const problem = obstacle();

  return (
    <>
      <Notice
        tone={problem ? 'warning' : 'info'}
        icon={LockKeyhole}
        title={`Private task for ${doer ? fullName(doer) : (known?.name ?? 'the doer you chose')}`}
        actions={
          <>
            <Button size="sm" variant="secondary" onClick={onAddBackups}>
              Add backup doers
            </Button>
            <Button size="sm" variant="secondary" onClick={() => setAsking(true)}>
              Open to all doers
            </Button>
          </>
        }
      >
        {problem || 'Only they will see it. They can take it at your budget, bid another price or decline.'}
      </Notice>
      <ConfirmDialog
        open={asking}
        onClose={() => setAsking(false)}
        onConfirm={onMakePublic}
        title="Open this task to all doers?"
        description="Once you post it, anyone can see it and bid on it."
        confirmLabel="Open to all doers"
        cancelLabel="Keep it private"
      />
    </>
  );
}
