import type { Bid } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { useAccepting } from '../tasks/use-accepting';
import { ConfirmWorkButton } from '../../mutations/confirm-work-button';

export function WithdrawBidButton({ task, bid }: { task: Task; bid: Bid }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  return (
    <ConfirmWorkButton
      danger
      allowed={canOnBid(bid, task, 'withdraw', userId)}
      label="Withdraw Bid"
      look={{ size: 'sm', disabled: !!accepting }}
      title="Withdraw bid"
      description="Are you sure you want to withdraw this bid? This action cannot be undone."
      cancelLabel="Keep Bid"
      work={{ name: 'bid.withdraw', input: { taskId: task.id, bidId: bid.id } }}
      about={task.title}
    />
  );
}
