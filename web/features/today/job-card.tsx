import { clsx } from 'clsx';
import { jobStatus } from '../../../shared/domain/hires/receipt';
import { packPath, taskPath } from '../../../shared/domain/tasks/task-path';
import { JOB_STATUS_WORDS } from '../../../shared/words/job-status';
import { HeldBadge } from '../../domain/card-payments/card-badges';
import type { Group, PlannedJob } from '../../domain/day/day-plan';
import { jobStep } from '../../domain/day/job-step';
import { JobSummary, ReachButtons } from '../../domain/day/job-summary';
import { useSite } from '../../domain/day/use-site';
import { AbsentNotice } from '../../domain/hires/absent-notice';
import { Overlaps } from '../../domain/hires/overlaps';
import { PackMark } from '../../domain/packs/pack-mark';
import { OverdueBadge } from '../../domain/tasks/task-badges';
import { slotLabel } from '../../domain/time/date-labels';
import { readReport } from '../../domain/work-reports/read-report';
import { Warnings } from '../../domain/work-reports/report-overview';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useQuery } from '../../queries/use-query';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { CardLink } from '../../ui/card';
import { formatDay } from '../../words/formats';
import { t } from '../../words/t';
import { StepButton } from './step-button';

interface JobCardProps extends PlannedJob {
  group: Group;
  /** It is the one to do now. */
  next: boolean;
  overlaps: boolean;
}

function ReportWarnings({ agreement }: Pick<PlannedJob, 'agreement'>) {
  const held = useQuery((replica) => readReport(replica, agreement), [agreement.id]);
  return held && <Warnings held={held} />;
}

export function JobCard({ agreement, slot, group, next, overlaps }: JobCardProps) {
  const { userId } = useSession();
  const now = useNow();
  const { taskId, task: terms, proposedAppointment: proposal } = agreement;
  const site = useSite(agreement);
  const task = useQuery((replica) => replica.rows('tasks').get(taskId), [taskId])?.view;
  const work = useWork({ kind: 'task', id: taskId });
  const added = useQuery(
    async (replica) =>
      Boolean(
        (await replica.rows('additions').get(agreement.id))?.view.items.some(({ removed }) => !removed),
      ),
    [agreement.id],
  );
  if (!site || !task || !work || added === undefined) return null;

  const queued = work.waiting.map(({ name }) => name);
  const step = jobStep({ task, agreement, group, queued, added }, userId, now);
  const status = jobStatus(agreement);
  const toDo = group !== 'done';
  const answering = step === 'agree-to-time' || step === 'answer-change';
  const working = toDo && userId === agreement.doerId;
  const moving = proposal && proposal !== slot && proposal.startsAt > now;
  return (
    <li
      aria-label={terms.title}
      data-job={agreement.id}
      className={clsx(
        'relative flex min-w-0 scroll-mb-24 flex-col gap-3',
        next ? 'rounded-card border-2 border-brand bg-surface p-4 shadow-card sm:p-5' : 'border-t pt-3 pb-1',
      )}
    >
      <JobSummary dated={group === 'unfinished'} {...{ agreement, slot, site }}>
        <CardLink
          data-next-job={next || undefined}
          className="scroll-mb-80"
          to={working && !answering ? packPath(taskId) : taskPath(taskId)}
        >
          {terms.title}
        </CardLink>
      </JobSummary>
      <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
        {working && <PackMark brief agreement={agreement} />}
        {toDo && status !== 'assigned' && <Badge tone="info">{t(JOB_STATUS_WORDS[status])}</Badge>}
        {!toDo && status === 'disputed' && <Badge tone="warning">{t(JOB_STATUS_WORDS[status])}</Badge>}
        {toDo && !slot && terms.dueDay && <Badge>{t('Due {date}', { date: formatDay(terms.dueDay) })}</Badge>}
        {slot === proposal && slot?.proposedBy === userId && <Badge>{t('Awaiting their answer')}</Badge>}
        {agreement.status === 'live' && <HeldBadge agreement={agreement} />}
        <OverdueBadge task={terms} job={agreement} />
        {overlaps && <Badge tone="warning">{t('Overlaps another job')}</Badge>}
        {work.notSent.length > 0 && <Badge tone="danger">{t('Not sent')}</Badge>}
        {work.waiting.length > 0 && <WaitingBadge />}
      </div>
      {step === 'confirm' && <ReportWarnings agreement={agreement} />}
      <AbsentNotice agreement={agreement} />
      {moving && (
        <p className="rounded-control bg-accent-soft p-3 text-sm font-semibold">
          {queued.includes('appointment.accept')
            ? t('You agreed to move this to {time}. It moves once that is sent.', {
                time: slotLabel(proposal, now),
              })
            : t('Proposed, and not agreed yet: {time}', { time: slotLabel(proposal, now) })}
        </p>
      )}
      {moving && step === 'agree-to-time' && <Overlaps agreementId={agreement.id} span={proposal} />}
      <div
        className={clsx(
          'flex flex-wrap gap-2 not-has-[a,button]:hidden',
          next && 'max-sm:flex-col max-sm:flex-nowrap',
        )}
      >
        {toDo && <ReachButtons agreement={agreement} site={site} />}
        <StepButton
          {...{ agreement, step }}
          variant={next || answering || step === 'confirm' ? 'primary' : 'secondary'}
        />
      </div>
    </li>
  );
}
