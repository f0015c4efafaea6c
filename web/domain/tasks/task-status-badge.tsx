import type { TaskStatus } from '../../../shared/domain/tasks/task';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';

const LOOKS: Record<TaskStatus, { label: string; tone: Tone }> = {
  open: { label: 'Open', tone: 'brand' },
  assigned: { label: 'Assigned', tone: 'info' },
  active: { label: 'Active', tone: 'info' },
  completed: { label: 'Completed', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  closed: { label: 'Closed', tone: 'neutral' },
};

export function TaskStatusBadge({ status }: { status: TaskStatus }) {
  const { label, tone } = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
