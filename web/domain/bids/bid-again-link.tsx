import type { Bid } from '../../../shared/domain/bids/bid';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { isReopenedFor } from '../../../shared/domain/bids/lifecycle';
import { hasBlocked } from '../../../shared/domain/people/person';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { views } from '../../queries/rows';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

/** For a bid that ended with its task, once the task is open again. */
export function BidAgainLink({ rows, bid }: { rows: TaskRows; bid: Bid }) {
  const me = useMe();
  const task = rows.task.view;
  if (
    !isReopenedFor(bid, task) ||
    !can(task, 'bid', me.id) ||
    hasBlocked(me, task.creatorId) ||
    views(rows.bids).some(isLive)
  )
    return null;
  return (
    <ButtonLink size="sm" className="relative max-sm:w-full" to={taskPath(task.id)}>
      {t('Bid Again')}
    </ButtonLink>
  );
}
