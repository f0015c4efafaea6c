import { Lock, Scale } from 'lucide-react';
import type { TaskStatus } from '../../../shared/domain/tasks/task';
import { msg, type Message } from '../../../shared/values/words/message';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/look/tone';
import { t } from '../../words/t';
import { OverdueBadge } from './task-badges';
import type { TaskRows } from './task-rows';

const LOOKS: Record<TaskStatus, { label: Message; tone: Tone }> = {
  open: { label: msg('task::Open'), tone: 'brand' },
  assigned: { label: msg('task::Assigned'), tone: 'info' },
  active: { label: msg('task::Active'), tone: 'info' },
  completed: { label: msg('task::Completed'), tone: 'success' },
  cancelled: { label: msg('task::Canceled'), tone: 'neutral' },
  closed: { label: msg('task::Closed'), tone: 'neutral' },
};

/** A task's status as the people involved in it know it. */
export function TaskStatusBadges({ rows }: { rows: TaskRows }) {
  const task = rows.task.view;
  const { label, tone } = LOOKS[task.status];
  return (
    <>
      {rows.calledOff ? <Badge>{t('task::Called off')}</Badge> : <Badge tone={tone}>{t(label)}</Badge>}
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
