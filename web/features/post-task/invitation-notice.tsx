import { LockKeyhole } from 'lucide-react';
import { useState } from 'react';
import { fullName, mayBid } from '../../../shared/people/profile';
import { useSession } from '../../data/session';
import { useLookup } from '../../data/use-lookup';
import { useQuery } from '../../data/use-query';
import { isSynced } from '../../store/stored';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Notice } from '../../ui/notice';

interface InvitationNoticeProps {
  doerId: string;
  onMakePublic: () => void;
}

export function InvitationNotice({ doerId, onMakePublic }: InvitationNoticeProps) {
  const { userId } = useSession();
  const [asking, setAsking] = useState(false);
  const row = useQuery(async (replica) => (await replica.rows('cards').get(doerId)) ?? null, [doerId]);
  const lookup = useLookup(row === null || (row && !isSynced(row)) ? { kind: 'person', id: doerId } : null);
  const doer = row?.view;

  function obstacle() {
    if (doerId === userId) return 'You cannot hire yourself.';
    if (doer) return !mayBid(doer) && 'This person is not taking on tasks.';
    return lookup === 'done' && 'This person could not be found.';
  }
  const problem = obstacle();

  return (
    <>
      <Notice
        tone={problem ? 'warning' : 'info'}
        icon={LockKeyhole}
        title={`Private task for ${doer ? fullName(doer) : 'the doer you chose'}`}
        actions={
          <Button size="sm" variant="secondary" onClick={() => setAsking(true)}>
            Open to all doers
          </Button>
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
