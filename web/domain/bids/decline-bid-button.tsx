import type { BidView } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import { fullName } from '../../../shared/domain/people/profile';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { useAccepting } from '../tasks/use-accepting';
import { ConfirmWorkButton } from '../../mutations/confirm-work-button';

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
