import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { jobStatus } from '../../../shared/domain/hires/receipt';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { JOB_STATUS_WORDS } from '../../../shared/words/job-status';
import { planDay } from '../../domain/day/day-plan';
import { useSite } from '../../domain/day/use-site';
import { otherParty } from '../../domain/hires/job-parties';
import { dateLabel } from '../../domain/time/date-labels';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Link } from '../../ui/link';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

const PAGE = 20;

function PastJob({ agreement }: { agreement: AgreementView }) {
  const { userId } = useSession();
  const now = useNow();
  const street = useSite(agreement)?.street;
  return (
    <li>
      <Link to={taskPath(agreement.taskId)} className="block py-3 hover:text-brand">
        <span dir="auto" className="block font-semibold">
          {agreement.task.title}
        </span>
        {street && (
          <span dir="auto" className="block text-sm">
            {street}
          </span>
        )}
        <span className="block text-sm text-muted">
          {t(JOB_STATUS_WORDS[jobStatus(agreement)])} · {dateLabel(agreement.endedAt ?? now, now)} ·{' '}
          <bdi>{fullName(otherParty(agreement, userId))}</bdi>
        </span>
      </Link>
    </li>
  );
}

function PastList() {
  const now = useNow();
  const [limit, setLimit] = useState(PAGE);
  const all = useQuery((replica) => replica.rows('agreements').toArray(), []);
  if (!all) return null;
  const { past } = planDay(views(all), now);
  return (
    <div className="flex flex-col gap-2">
      <ul aria-label={t('Past jobs')} className="divide-y border-t">
        {past.slice(0, limit).map(({ agreement }) => (
          <PastJob key={agreement.id} agreement={agreement} />
        ))}
      </ul>

      {past.length > limit && (
        <Button variant="ghost" onClick={() => setLimit(limit + PAGE)}>
          {t('Show Earlier Jobs')}
        </Button>
      )}
    </div>
  );
}

/** They can be thousands, and are read only once they are unfolded. */
export function PastJobs({ count }: { count: number }) {
  const [unfolded, setUnfolded] = useState(false);
  if (count <= 0) return null;
  return (
    <Disclosure title={t('Past jobs')} summary={count} onToggle={setUnfolded} className="border-t pt-1">
      {unfolded && <PastList />}
    </Disclosure>
  );
}
