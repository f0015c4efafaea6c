import { isLive, type Bid } from '../../shared/bids/bid';
import { isReopenedFor } from '../../shared/bids/lifecycle';
import { can } from '../../shared/tasks/lifecycle';
import { taskPath } from '../../shared/tasks/task-path';
import { useSession } from '../data/session';
import { views, type TaskRows } from '../data/task-rows';
import { ButtonLink } from '../ui/button';

/** For a bid that ended with its task, once the task is open again. */
export function BidAgainLink({ rows, bid }: { rows: TaskRows; bid: Bid }) {
  const { userId } = useSession();
  const task = rows.task.view;
  if (!isReopenedFor(bid, task) || !can(task, 'bid', userId) || views(rows.bids).some(isLive)) return null;
  return (
    <ButtonLink size="sm" className="relative max-sm:w-full" to={taskPath(task.id)}>
      Bid Again
    </ButtonLink>
  );
}
