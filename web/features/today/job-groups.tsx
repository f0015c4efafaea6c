import { useState } from 'react';
import { overlapping } from '../../../shared/domain/hires/agenda';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { Instant } from '../../../shared/values/time/time';
import { dayOfWork, startOfDay, type Group, type PlannedJob } from '../../domain/day/day-plan';
import { dateLabel } from '../../domain/time/date-labels';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { JobCard } from './job-card';

const PAGE = 20;

interface JobGroupProps {
  title: string;
  group: Group;
  jobs: PlannedJob[];
  /** All that are live, which these may overlap. */
  live: AgreementView[];
  next: PlannedJob | undefined;
}

export function JobGroup({ title, group, jobs, live, next }: JobGroupProps) {
  const [limit, setLimit] = useState(PAGE);
  if (!jobs.length) return null;
  const overlaps = ({ agreement, slot }: PlannedJob) =>
    slot !== null && overlapping(live, slot).some((other) => other.agreement !== agreement);
  return (
    <section aria-label={title} className="flex flex-col gap-2.5">
      <h2 className="text-sm font-bold text-muted first-letter:uppercase">{title}</h2>
      <ul className="flex flex-col gap-3">
        {jobs.slice(0, limit).map((job) => (
          <JobCard
            key={job.agreement.id}
            {...job}
            group={group}
            next={job.agreement.id === next?.agreement.id}
            overlaps={group !== 'unfinished' && overlaps(job)}
          />
        ))}
      </ul>
      {jobs.length > limit && (
        <Button variant="ghost" onClick={() => setLimit(limit + PAGE)}>
          {t('Show More')}
        </Button>
      )}
    </section>
  );
}

/** Jobs that are in order of time, under the name of each day. */
export function byDay(jobs: PlannedJob[], now: Instant): [title: string, jobs: PlannedJob[]][] {
  const days = new Map<string, PlannedJob[]>();
  for (const job of jobs) {
    const at = job.slot?.startsAt ?? dayOfWork(job.agreement) ?? now;
    const day = at < startOfDay(now, 2) ? t('Tomorrow') : dateLabel(at, now);
    days.set(day, [...(days.get(day) ?? []), job]);
  }
  return [...days];
}
