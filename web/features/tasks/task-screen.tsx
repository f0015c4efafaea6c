import { CloudOff } from 'lucide-react';
import { useSession } from '../../data/session';
import { useNow } from '../../data/use-now';
import { CancelTaskButton } from '../../parts/cancel-task-button';
import { CategoryBadge } from '../../parts/category-badge';
import { EditTaskButton } from '../../parts/edit-task-button';
import { TaskStatusBadge } from '../../parts/task-status-badge';
import { postedLabel } from '../../parts/time-labels';
import { WaitingBadge } from '../../parts/waiting-badge';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { AgreementCard } from './agreement-card';
import { VisitorActions } from './visitor-actions';
import { MyBid } from './my-bid';
import { ReceivedBids } from './received-bids';
import { RefusedWork } from './refused-work';
import { TaskDetails } from './task-details';
import type { TaskRows } from './use-task-rows';

interface TaskScreenProps {
  rows: TaskRows;
  /** No feed keeps the task current, and the server could not be asked. */
  outdated: boolean;
  onBid: () => void;
}

export function TaskScreen({ rows, outdated, onBid }: TaskScreenProps) {
  const { userId } = useSession();
  const now = useNow();
  const task = rows.task.view;
  const mine = task.creatorId === userId;

  return (
    <Page
      title={task.title}
      width="medium"
      back={
        mine
          ? { to: '/my-tasks-and-bids', label: 'My Tasks & Bids' }
          : { to: '/browse', label: 'Browse Tasks' }
      }
      subtitle={
        <div className="mt-2 flex flex-wrap items-center gap-x-2 gap-y-1.5">
          <TaskStatusBadge status={task.status} />
          <CategoryBadge category={task.category} />
          {rows.task.waiting !== undefined && <WaitingBadge />}
          <span className="text-sm">Posted {postedLabel(task.createdAt, now).toLowerCase()}</span>
        </div>
      }
    >
      <RefusedWork taskId={task.id} />
      {outdated && (
        <Notice tone="neutral" icon={CloudOff}>
          This is the task as you last saw it. It may have changed since.
        </Notice>
      )}
      {rows.agreement && <AgreementCard agreement={rows.agreement} />}
      {!mine && !rows.agreement && <MyBid rows={rows} />}
      <TaskDetails task={task} bidCount={rows.bidCount}>
        {mine ? (
          <div className="flex flex-wrap gap-2 border-t pt-4 empty:hidden">
            <EditTaskButton task={task} />
            <CancelTaskButton task={task} />
          </div>
        ) : (
          <VisitorActions rows={rows} onBid={onBid} />
        )}
      </TaskDetails>
      {!mine && rows.agreement && <MyBid rows={rows} />}
      {mine && <ReceivedBids task={task} bids={rows.bids} />}
    </Page>
  );
}
