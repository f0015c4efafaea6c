import { isLive, type BidView } from '../../../shared/bids/bid';
import { formatMoney } from '../../../shared/money/money';
import type { TaskView } from '../../../shared/tasks/task';
import { CancelTaskButton } from '../../parts/cancel-task-button';
import { CategoryBadge } from '../../parts/category-badge';
import { EditTaskButton } from '../../parts/edit-task-button';
import { TaskMeta } from '../../parts/task-meta';
import { TaskStatusBadge } from '../../parts/task-status-badge';
import { WaitingBadge } from '../../parts/waiting-badge';
import type { Replica } from '../../store/replica';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { newestFirst } from './newest-first';
import { ReceivedBids } from './received-bids';

interface MyTask {
  task: TaskView;
  waiting: boolean;
  bidCount: number;
  liveBids: BidView[];
}

export async function readMyTask(replica: Replica, id: string): Promise<MyTask | null> {
  const [task, count, bids] = await Promise.all([
    replica.rows('tasks').get(id),
    replica.rows('bidCounts').get(id),
    replica.rows('bids').where('view.taskId').equals(id).toArray(),
  ]);
  if (!task) return null;
  return {
    task: task.view,
    waiting: task.waiting !== undefined,
    bidCount: count?.view.count ?? 0,
    liveBids: newestFirst(bids)
      .map(({ view }) => view)
      .filter(isLive),
  };
}

export function MyTaskCard({ task, waiting, bidCount, liveBids }: MyTask) {
  return (
    <Card as="li" aria-label={task.title} className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-1.5">
        <TaskStatusBadge status={task.status} />
        <CategoryBadge category={task.category} />
        {waiting && <WaitingBadge />}
      </div>
      <div>
        <div className="flex items-baseline justify-between gap-4 text-lg font-bold">
          <h2 dir="auto">{task.title}</h2>
          <p className="shrink-0 tabular-nums">
            <span className="sr-only">Budget: </span>
            {formatMoney(task.budget)}
          </p>
        </div>
        <TaskMeta task={task} bidCount={bidCount} className="mt-1" />
      </div>
      {liveBids.length > 0 && <ReceivedBids task={task} bids={liveBids} />}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink variant="secondary" size="sm" to={`/task/${task.id}`}>
          View Details
        </ButtonLink>
        <EditTaskButton task={task} />
        <CancelTaskButton task={task} />
      </div>
    </Card>
  );
}
