import { ArrowDown } from 'lucide-react';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { stageOf } from '../../../shared/domain/tasks/lifecycle';
import { JobActions } from '../../domain/hires/job-actions';
import { JobProgress } from '../../domain/hires/job-progress';
import { InvitationActions } from '../../domain/invitations/invitation-actions';
import { PackMark } from '../../domain/packs/pack-mark';
import { ReopenButton } from '../../domain/tasks/reopen-button';
import { useAccepting } from '../../domain/tasks/use-accepting';
import { isBegun, isToConfirm, Warnings } from '../../domain/work-reports/report-overview';
import { reportPath } from '../../domain/work-reports/report-path';
import { ReportProgress } from '../../domain/work-reports/report-progress';
import { useNow, useSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Quote } from '../../ui/quote';
import { t } from '../../words/t';
import { nextStepWords } from './next-step-words';
import type { TaskPageRows } from './read-task-page';

export const BIDS_ID = 'bids';

function goToBids() {
  const bids = document.getElementById(BIDS_ID);
  bids?.focus({ preventScroll: true });
  bids?.scrollIntoView();
}

export function NextStep({ rows, onBid }: { rows: TaskPageRows; onBid: () => void }) {
  const { userId } = useSession();
  const task = rows.task.view;
  const usual = nextStepWords(rows, userId, useNow());
  const accepting = Boolean(useAccepting(task.id)) && task.status === 'open';
  const words: typeof usual = accepting ? { title: t('Waiting for the hire to be confirmed') } : usual;
  const latest = latestAgreement(rows.agreements);
  const held = rows.reports.find(({ report }) => report.agreementId === latest?.id);
  const live = rows.agreement?.status === 'live' ? rows.agreement : undefined;
  const working = live?.doerId === userId && !live.markedDoneAt;
  const unanswered = held !== undefined && held.report.counts.answered < held.report.counts.items;
  const choosing = task.creatorId === userId && rows.bids.some(({ view }) => view.status === 'pending');
  const toConfirm = latest && isToConfirm(latest, userId);
  const warnings = held && <Warnings held={held} />;
  return (
    // Hidden rather than removed, which would take an open dialog away from under the user.
    <section
      aria-label={t('Next step')}
      hidden={!words}
      data-next-step
      className="flex flex-col gap-3 outline-none"
    >
      {live && <JobProgress stage={stageOf(task, { ...live, disputedAt: null })} />}
      <div aria-live="polite" className="flex flex-col gap-1">
        {words && <h2 className="text-lg font-bold">{words.title}</h2>}
        <Quote text={words?.quote ?? ''} />
        {words?.text && <p className="text-sm text-muted">{words.text}</p>}
      </div>
      {toConfirm && warnings}
      {working && held && live.startedAt && <ReportProgress report={held.report} />}
      <div className="flex flex-wrap gap-2 empty:hidden [&>a]:grow [&>button]:grow [&>:is(a,button):first-child]:basis-full">
        {choosing && !accepting && (
          <Button className="lg:hidden" icon={ArrowDown} onClick={goToBids}>
            {t('See the Bids')}
          </Button>
        )}
        <InvitationActions rows={rows} onBid={onBid} />
        {latest && <JobActions task={task} agreement={latest} {...{ warnings, unanswered }} />}
        {toConfirm && held && isBegun(held.report) && (
          <ButtonLink variant="secondary" size="sm" to={reportPath(latest)}>
            {t('Read the Report')}
          </ButtonLink>
        )}
        <ReopenButton task={task} />
      </div>
      {working && <PackMark agreement={live} />}
    </section>
  );
}
