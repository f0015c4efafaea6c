import { Pencil } from 'lucide-react';
import { Suspense } from 'react';
import type { Bid } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/use-dialog';
import { useAccepting } from '../tasks/use-accepting';
import { EditBidDialog } from './lazy-dialogs';

export function EditBidButton({ task, bid }: { task: Task; bid: Bid }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  const { shown, control, show } = useDialog();
  return (
    <>
      {canOnBid(bid, task, 'edit', userId) && (
        <Button variant="secondary" size="sm" icon={Pencil} disabled={!!accepting} onClick={() => show()}>
          Edit Bid
        </Button>
      )}
      <Suspense>{shown && <EditBidDialog key={shown.key} {...control} task={task} bid={bid} />}</Suspense>
    </>
  );
}
