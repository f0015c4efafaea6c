import { ArrowDown, CalendarCheck } from 'lucide-react';
import { useRef } from 'react';
import { mayBid, mayPost } from '../../../shared/domain/people/person';
import { readLiveJobs } from '../../domain/attention/held';
import { useAttention } from '../../domain/attention/use-attention';
import { nextJob, planDay } from '../../domain/day/day-plan';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useFirstSync, useMe, useNow } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useLasting } from '../../ui/browser/use-lasting';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { locale, t } from '../../words/t';
import { byDay, JobGroup } from './job-groups';
import { PastJobs } from './past-jobs';
import { TodayFooter } from './today-footer';
import { WaitingList } from './waiting-list';

/** Work that is sent faster than this would only make the page jump. */
const FLICKER_MS = 1500;

async function readJobs(replica: Replica) {
  const [live, count] = await Promise.all([readLiveJobs(replica), replica.rows('agreements').count()]);
  return { live, count };
}

function NothingToday() {
  const me = useMe();
  return (
    <EmptyState
      icon={CalendarCheck}
      title={t('No jobs, and nothing waiting')}
      text={t('Your jobs show here, with the times that you agree on.')}
      action={
        <>
          {mayPost(me) && <ButtonLink to="/post-task">{t('Post a Task')}</ButtonLink>}
          {mayBid(me) && (
            <ButtonLink to="/browse" variant={mayPost(me) ? 'secondary' : 'primary'}>
              {t('Browse Tasks')}
            </ButtonLink>
          )}
        </>
      }
    />
  );
}

export function TodayPage() {
  const { id: userId } = useMe();
  const now = useNow();
  const firstSync = useFirstSync();
  const waitingList = useRef<HTMLElement>(null);
  const attention = useAttention();
  // A card that moved to another group would take its open form along.
  const jobs = useHeldUnderDialog(useQuery(readJobs, []));
  const stuck = useLasting(Boolean(attention?.lines.some(({ source }) => source.passive)), FLICKER_MS);
  const date = new Date(now).toLocaleDateString(locale(), { weekday: 'long', month: 'long', day: 'numeric' });
  const subtitle = <p className="first-letter:uppercase">{date}</p>;
  if (!jobs || !attention || (firstSync && !attention.any)) {
    return (
      <Page title={t('Today')} width="medium" subtitle={subtitle}>
        <SkeletonList count={3} />
      </Page>
    );
  }

  const { live, count } = jobs;
  const plan = planDay(live, now);
  const common = { live, next: nextJob(plan, userId) };
  const lines = attention.lines.filter(({ source }) => stuck || !source.passive);
  // A doer's day leads with where to be, and a creator's with what to answer.
  const pressing = [...plan.today, ...plan.unfinished].some(({ agreement }) => agreement.doerId === userId);
  const waiting = lines.length > 0 && <WaitingList ref={waitingList} lines={lines} />;
  return (
    <Page
      title={t('Today')}
      width="medium"
      subtitle={subtitle}
      actions={
        pressing &&
        attention.count > 0 && (
          <Button variant="secondary" size="sm" icon={ArrowDown} onClick={() => waitingList.current?.focus()}>
            {t('{count, plural, other {# to Answer}}', { count: attention.count })}
          </Button>
        )
      }
    >
      {!live.length && !lines.length && <NothingToday />}
      {!pressing && waiting}
      <JobGroup {...common} title={t('Today’s jobs')} group="today" jobs={plan.today} />
      <JobGroup {...common} title={t('Not finished yet')} group="unfinished" jobs={plan.unfinished} />
      {pressing && waiting}
      {byDay(plan.later, now).map(([day, ofDay]) => (
        <JobGroup {...common} key={day} title={day} group="later" jobs={ofDay} />
      ))}
      <JobGroup {...common} title={t('No time yet')} group="unscheduled" jobs={plan.unscheduled} />
      <JobGroup {...common} title={t('Awaiting confirmation')} group="done" jobs={plan.done} />
      <PastJobs count={count - live.length} />
      {count > 0 && <TodayFooter />}
    </Page>
  );
}
