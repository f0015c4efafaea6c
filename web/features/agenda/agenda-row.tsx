import { CalendarPlus } from 'lucide-react';
import type { Agenda, AgendaEntry } from '../../../shared/domain/hires/agenda';
import { jobStatus } from '../../../shared/domain/hires/receipt';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { JOB_STATUS_WORDS } from '../../../shared/words/job-status';
import { otherParty } from '../../domain/hires/job-parties';
import { useCalendarFile } from '../../domain/hires/use-calendar-file';
import { OverdueBadge } from '../../domain/tasks/task-badges';
import { hoursLabel } from '../../domain/time/date-labels';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { formatDay } from '../../words/formats';
import { fullName, placeName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';

interface AgendaRowProps {
  list: keyof Agenda;
  entry: AgendaEntry;
  streetAddress: string | undefined;
  waiting: boolean;
  overlaps: boolean;
}

export function AgendaRow({
  list,
  entry: { agreement, slot },
  streetAddress,
  waiting,
  overlaps,
}: AgendaRowProps) {
  const { userId } = useSession();
  const saveCalendar = useCalendarFile();
  const { task, taskId } = agreement;
  const status = jobStatus(agreement);
  const other = <bdi>{fullName(otherParty(agreement, userId))}</bdi>;
  return (
    <Card as="li" className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        {slot && <p className="text-sm font-semibold text-brand">{hoursLabel(slot)}</p>}
        <CardLink dir="auto" to={taskPath(taskId)} className="font-bold">
          {task.title}
        </CardLink>
        <p className="text-sm text-muted">
          {userId === agreement.doerId
            ? rich('job::For {creator}', { creator: other })
            : rich('job::By {doer}', { doer: other })}{' '}
          · <bdi>{[streetAddress, placeName(task.location)].filter(Boolean).join(', ')}</bdi>
        </p>
        <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
          {list === 'proposed' &&
            (slot?.proposedBy === userId ? (
              <Badge>{t('Awaiting their answer')}</Badge>
            ) : (
              <Badge tone="accent">{t('Awaiting your answer')}</Badge>
            ))}
          {list === 'unscheduled' && task.dueDay && (
            <Badge>{t('Due {date}', { date: formatDay(task.dueDay) })}</Badge>
          )}
          {(list === 'past' || status === 'disputed') && <Badge>{t(JOB_STATUS_WORDS[status])}</Badge>}
          <OverdueBadge task={task} job={agreement} />
          {overlaps && <Badge tone="warning">{t('Overlaps another job')}</Badge>}
          {waiting && <WaitingBadge />}
        </div>
      </div>
      {list === 'upcoming' && (
        <IconButton
          icon={CalendarPlus}
          label={t('Add to Calendar (.ics)')}
          className="relative"
          onClick={() => void saveCalendar(agreement)}
        />
      )}
    </Card>
  );
}
