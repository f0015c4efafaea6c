import { Link } from 'react-router-dom';
import { isLive } from '../../../shared/bids/bid';
import { formatMoney } from '../../../shared/money/money';
import { fullName } from '../../../shared/people/profile';
import { taskPath } from '../../../shared/tasks/task-path';
import { views, type TaskRows } from '../../data/task-rows';
import { CancelTaskButton } from '../../parts/cancel-task-button';
import { CategoryBadge } from '../../parts/category-badge';
import { EditTaskButton } from '../../parts/edit-task-button';
import { TaskMeta } from '../../parts/task-meta';
import { TaskStatusBadges } from '../../parts/task-status-badges';
import { WaitingBadge } from '../../parts/waiting-badge';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { NewPriceBadge } from './new-price-badge';
import { NextStepBadge } from './next-step-badge';
import { ReceivedBids } from './received-bids';

export function MyTaskCard({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  const liveBids = views(rows.bids).filter(isLive);
  return (
    <Card as="li" aria-label={task.title} className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-1.5">
        <TaskStatusBadges rows={rows} />
        <NewPriceBadge agreement={rows.agreement} />
        <NextStepBadge rows={rows} agreements={rows.agreements} />
        <CategoryBadge category={task.category} />
        {rows.task.waiting !== undefined && <WaitingBadge />}
      </div>
      <div>
        <div className="flex items-baseline justify-between gap-4 text-lg font-bold">
          <h2 dir="auto">
            <Link to={taskPath(task.id)} className="hover:underline">
              {task.title}
            </Link>
          </h2>
          <p className="shrink-0 tabular-nums">
            <span className="sr-only">Budget: </span>
            {formatMoney(task.budget)}
          </p>
        </div>
        <TaskMeta task={task} bidCount={rows.bidCount} className="mt-1" />
      </div>
      {task.status === 'open' && task.invitedDoer && !liveBids.length && (
        <p className="text-sm text-muted">
          Waiting for <bdi>{fullName(task.invitedDoer)}</bdi> to answer.
        </p>
      )}
      {liveBids.length > 0 && <ReceivedBids task={task} bids={liveBids} />}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink variant="secondary" size="sm" to={taskPath(task.id)}>
          View Details
        </ButtonLink>
        <EditTaskButton task={task} />
        <CancelTaskButton task={task} />
      </div>
    </Card>
  );
}
