import { ArrowLeftRight } from 'lucide-react';
import { standingCounter, type BidView } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import { hasRunOut } from '../../../shared/domain/bids/shelf-life';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { useNow } from '../../session/use-now';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/use-dialog';
import { useAccepting } from '../tasks/use-accepting';
import { CounterDialog } from './counter-dialog';

export function CounterButton({ task, bid }: { task: Task; bid: BidView }) {
  const { userId } = useSession();
  const now = useNow();
  const accepting = useAccepting(task.id);
  const { shown, control, show } = useDialog();
  // With nothing to answer, a doer changes their price by editing the bid.
  const myMove = userId === task.creatorId || standingCounter(bid)?.by === 'creator';
  return (
    <>
      {myMove && canOnBid(bid, task, 'counter', userId) && !hasRunOut(bid, now) && (
        <Button
          variant="secondary"
          size="sm"
          icon={ArrowLeftRight}
          disabled={!!accepting}
          onClick={() => show()}
        >
          Counter
        </Button>
      )}
      {shown && <CounterDialog key={shown.key} {...control} task={task} bid={bid} />}
    </>
  );
}
