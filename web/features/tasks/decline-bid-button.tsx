import type { BidView } from '../../../shared/bids/bid';
import { canOnBid } from '../../../shared/bids/lifecycle';
import { fullName } from '../../../shared/people/profile';
import type { Task } from '../../../shared/tasks/task';
import { useSession } from '../../data/session';
import { ConfirmWorkButton } from '../../parts/confirm-work-button';
import { useAccepting } from '../../parts/use-accepting';

export function DeclineBidButton({ task, bid }: { task: Task; bid: BidView }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  return (
    <ConfirmWorkButton
      danger
      allowed={canOnBid(bid, task, 'decline', userId)}
      label="Decline Bid"
      look={{ size: 'sm', disabled: !!accepting }}
      title="Decline this bid?"
      description={`${fullName(bid.doer)} sees that you declined it, and may bid again.`}
      cancelLabel="Keep Bid"
      work={{ name: 'bid.decline', input: { taskId: task.id, bidId: bid.id } }}
      about={task.title}
    />
  );
}
