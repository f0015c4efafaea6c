import { CalendarClock, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../shared/tasks/task';
import { useNow } from '../data/use-now';
import { Meta, MetaList } from '../ui/meta';
import { dueLabel } from './time-labels';

export function TaskMeta({
  task,
  className,
  children,
}: {
  task: Task;
  className?: string;
  children?: ReactNode;
}) {
  const now = useNow();
  return (
    <MetaList className={className}>
      <Meta icon={MapPin} label="Location">
        {task.location}
      </Meta>
      <Meta icon={CalendarClock} label="Due">
        {dueLabel(task, now)}
      </Meta>
      {children}
    </MetaList>
  );
}
