import { Check, Hourglass } from 'lucide-react';
import { needsConfirming, type BidView } from '../../shared/bids/bid';
import { canOnBid } from '../../shared/bids/lifecycle';
import { can } from '../../shared/tasks/lifecycle';
import type { Task } from '../../shared/tasks/task';
import { useSession } from '../data/session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { AcceptBidDialog } from './accept-bid-dialog';
import { useAccepting } from './use-accepting';
import { useDialog } from './use-dialog';

interface AcceptBidProps {
  task: Task;
  bid: BidView;
}

function AcceptControl({ task, bid, onAccept }: AcceptBidProps & { onAccept: () => void }) {
  const accepting = useAccepting(task.id);
  if (accepting === undefined) return null;
  if (accepting === bid.id) {
    return (
      <Badge tone="warning" icon={Hourglass} className="self-center">
        Accept pending: not yet confirmed
      </Badge>
    );
  }
  if (needsConfirming(bid, task)) {
    return (
      <p className="basis-full text-sm text-muted">
        You edited the task after this bid. You can accept it once <bdi>{bid.doer.firstName}</bdi> confirms
        it.
      </p>
    );
  }
  return (
    <Button size="sm" icon={Check} disabled={accepting !== null} onClick={onAccept}>
      Accept Bid
    </Button>
  );
}

export function AcceptBidButton({ task, bid }: AcceptBidProps) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog<BidView>();
  return (
    <>
      {can(task, 'accept', userId) && canOnBid(bid, task, 'accept', userId) && (
        <AcceptControl task={task} bid={bid} onAccept={() => show(bid)} />
      )}
      {shown && (
        <AcceptBidDialog
          key={shown.key}
          {...control}
          task={task}
          seen={shown.subject}
          latest={bid}
          onReview={show}
        />
      )}
    </>
  );
}
