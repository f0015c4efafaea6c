import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../shared/money/money';
import type { Task } from '../../../shared/tasks/task';
import { useNow } from '../../data/use-now';
import { momentLabel } from '../../parts/moment-label';
import { PhotoGrid } from '../../parts/photo-grid';
import { TaskMeta } from '../../parts/task-meta';
import { TaskTerms } from '../../parts/task-terms';
import { Card } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';

interface TaskDetailsProps {
  task: Task;
  bidCount: number;
  children: ReactNode;
}

export function TaskDetails({ task, bidCount, children }: TaskDetailsProps) {
  const now = useNow();
  return (
    <Card as="section" aria-label="Task details" className="flex flex-col gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2 border-b pb-4">
        <p className="text-sm text-muted">
          <span className="me-0.5 text-2xl font-bold text-brand tabular-nums">
            {formatMoney(task.budget)}
          </span>{' '}
          budget
        </p>
        <TaskMeta task={task} bidCount={bidCount} />
      </div>
      <PhotoGrid photos={task.images} label="Task images" />
      <TaskTerms task={task} />
      {task.closesAt && (
        <MetaList>
          <Meta icon={Timer}>Closes on {momentLabel(task.closesAt, now)} if nobody is hired.</Meta>
        </MetaList>
      )}
      {children}
    </Card>
  );
}
