import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../../shared/domain/tasks/task';
import { useNow } from '../../session/session';
import { Card } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';
import { formatMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { PhotoGrid } from '../files/photo-grid';
import { momentLabel } from '../time/date-labels';
import { TaskMeta } from './task-meta';
import { TaskTerms } from './task-terms';

interface TaskDetailsProps {
  task: Task;
  bidCount: number;
  children: ReactNode;
}

export function TaskDetails({ task, bidCount, children }: TaskDetailsProps) {
  const now = useNow();
  return (
    <Card as="section" aria-label={t('Task details')} className="flex flex-col gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2 border-b pb-4">
        <p className="text-sm text-muted">
          {rich('{price} budget', {
            price: (
              <span className="me-0.5 text-2xl font-bold text-brand tabular-nums">
                {formatMoney(task.budget)}
              </span>
            ),
          })}
        </p>
        <TaskMeta task={task} bidCount={bidCount} />
      </div>
      <PhotoGrid photos={task.images} label={t('Task images')} />
      <TaskTerms task={task} />
      {task.closesAt && (
        <MetaList>
          <Meta icon={Timer}>
            {t('Closes on {date} if nobody is hired.', { date: momentLabel(task.closesAt, now) })}
          </Meta>
        </MetaList>
      )}
      {children}
    </Card>
  );
}
