import type { Bid } from '../../shared/bids/bid';
import { canOnBid } from '../../shared/bids/lifecycle';
import type { Task } from '../../shared/tasks/task';
import { useSession } from '../data/session';
import { Button } from '../ui/button';
import { ConfirmWorkDialog } from './confirm-work-dialog';
import { useDialog } from './use-dialog';

export function WithdrawBidButton({ task, bid }: { task: Task; bid: Bid }) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog();
  return (
    <>
      {canOnBid(bid, task, 'withdraw', userId) && (
        <Button variant="danger-ghost" size="sm" onClick={() => show()}>
          Withdraw Bid
        </Button>
      )}
      {shown && (
        <ConfirmWorkDialog
          key={shown.key}
          {...control}
          danger
          title="Withdraw bid"
          description="Are you sure you want to withdraw this bid? This action cannot be undone."
          confirmLabel="Withdraw Bid"
          cancelLabel="Keep Bid"
          work={{ name: 'bid.withdraw', input: { taskId: task.id, bidId: bid.id } }}
          about={task.title}
        />
      )}
    </>
  );
}
