import { Lock, Scale } from 'lucide-react';
import type { TaskStatus } from '../../../shared/domain/tasks/task';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { t } from '../../words/t';
import { OverdueBadge } from './task-badges';
import type { TaskRows } from './task-rows';

const LOOKS: Record<TaskStatus, { label: string; tone: Tone }> = {
  open: { label: 'Open', tone: 'brand' },
  assigned: { label: 'Assigned', tone: 'info' },
  active: { label: 'Active', tone: 'info' },
  completed: { label: 'Completed', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  closed: { label: 'Closed', tone: 'neutral' },
};

/** A task's status as the people involved in it know it. */
export function TaskStatusBadges({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  const { label, tone } = LOOKS[task.status];
  return (
    <>
      {rows.calledOff ? <Badge>{t('Called off')}</Badge> : <Badge tone={tone}>{label}</Badge>}
      <OverdueBadge task={task} job={rows.agreement} />
      {rows.agreement?.disputedAt && (
        <Badge tone="warning" icon={Scale}>
          {t('In dispute')}
        </Badge>
      )}
      {task.invitedDoerId && (
        <Badge tone="accent" icon={Lock}>
          {t('Private')}
        </Badge>
      )}
    </>
  );
}
