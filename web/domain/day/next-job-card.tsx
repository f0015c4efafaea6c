import { CalendarCheck } from 'lucide-react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { jobStatus } from '../../../shared/domain/hires/receipt';
import { packPath } from '../../../shared/domain/tasks/task-path';
import { useQuery } from '../../queries/use-query';
import { useNow, useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { t } from '../../words/t';
import { readLiveJobs } from '../attention/held';
import { nextJob, planDay, type PlannedJob } from './day-plan';
import { JobSummary, ReachButtons } from './job-summary';
import { useSite } from './use-site';

function Next({ agreement, slot }: PlannedJob) {
  const site = useSite(agreement);
  if (!site) return null;
  return (
    <Card as="section" aria-label={t('Next job')} className="flex flex-col gap-3 print:hidden">
      <h2 className="-mb-2 text-sm font-semibold text-muted">{t('Next job')}</h2>
      <JobSummary dated {...{ agreement, slot, site }}>
        <CardLink data-next-job to={packPath(agreement.taskId)} className="scroll-mb-56">
          {agreement.task.title}
        </CardLink>
      </JobSummary>
      <ReachButtons agreement={agreement} site={site} />
    </Card>
  );
}

function WhatIsNext({ hasWayBack }: { hasWayBack: boolean }) {
  const { userId } = useSession();
  const now = useNow();
  const jobs = useQuery(readLiveJobs, []);
  const next = jobs && nextJob(planDay(jobs, now), userId);
  if (next) return <Next {...next} />;
  return (
    jobs &&
    !hasWayBack && (
      <ButtonLink
        data-next-job
        variant="secondary"
        icon={CalendarCheck}
        to="/today"
        className="scroll-mb-24 print:hidden"
      >
        {t('Back to Today')}
      </ButtonLink>
    )
  );
}

/** For a doer who has marked this job as done. With no next job it leads to Today, unless the page does. */
export function NextJobCard({
  after,
  hasWayBack = false,
}: {
  after: Agreement | undefined;
  hasWayBack?: boolean;
}) {
  const { userId } = useSession();
  return after?.doerId === userId && jobStatus(after) === 'done' && <WhatIsNext hasWayBack={hasWayBack} />;
}
