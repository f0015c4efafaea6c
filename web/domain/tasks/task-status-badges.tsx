import { Lock, Scale } from 'lucide-react';
import { Badge } from '../../ui/badge';
import { OverdueBadge } from './overdue-badge';
import type { TaskRows } from './task-rows';
import { TaskStatusBadge } from './task-status-badge';

/** A task's status as the people involved in it know it. */
export function TaskStatusBadges({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  return (
    <>
      {rows.calledOff ? <Badge>Called off</Badge> : <TaskStatusBadge status={task.status} />}
      <OverdueBadge task={task} job={rows.agreement} />
      {rows.agreement?.disputedAt && (
        <Badge tone="warning" icon={Scale}>
          In dispute
        </Badge>
      )}
      {task.invitedDoerId && (
        <Badge tone="accent" icon={Lock}>
          Private
        </Badge>
      )}
    </>
  );
}
