import { Undo2 } from 'lucide-react';
import type { Bid } from '../../../shared/domain/bids/bid';
import { openCounter, sideOf } from '../../../shared/domain/bids/open-counter';
import type { Task } from '../../../shared/domain/tasks/task';
import { decimalMoney } from '../../../shared/values/money/money';
import { useSession } from '../../session/session';
import { useNow } from '../../session/use-now';
import { useAccepting } from '../tasks/use-accepting';
import { ConfirmWorkButton } from '../../mutations/confirm-work-button';

export function WithdrawCounterButton({ task, bid }: { task: Task; bid: Bid }) {
  const { userId } = useSession();
  const counter = openCounter(bid, useNow());
  const accepting = useAccepting(task.id);
  return (
    <ConfirmWorkButton
      allowed={counter?.by === sideOf(bid, userId)}
      label="Take Back Offer"
      look={{ size: 'sm', variant: 'secondary', icon: Undo2, disabled: !!accepting }}
      title="Take back your counter-offer?"
      description="The bid then stands as it did before. If they accept your offer before this arrives, it is too late."
      cancelLabel="Keep it"
      work={{
        name: 'bid.withdrawCounter',
        input: { taskId: task.id, bidId: bid.id, amount: counter && decimalMoney(counter.amount) },
      }}
      about={task.title}
    />
  );
}
