import { CalendarClock, Gavel, MapPin } from 'lucide-react';
import type { Task } from '../../../shared/domain/tasks/task';
import { useNow } from '../../session/session';
import { Meta, MetaList } from '../../ui/meta';
import { placeName } from '../../words/names';
import { t } from '../../words/t';
import { dueLabel } from '../time/time-labels';

interface TaskMetaProps {
  task: Task;
  bidCount?: number;
  className?: string;
}

export function TaskMeta({ task, bidCount, className }: TaskMetaProps) {
  const now = useNow();
  return (
    <MetaList className={className}>
      <Meta icon={MapPin} label={t('Location')}>
        {placeName(task.location)}
      </Meta>
      <Meta icon={CalendarClock} label={t('Due')}>
        {dueLabel(task, now)}
      </Meta>
      {bidCount !== undefined && (
        <Meta icon={Gavel}>{t('{count, plural, one {# bid} other {# bids}}', { count: bidCount })}</Meta>
      )}
    </MetaList>
  );
}
