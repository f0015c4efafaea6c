import { clsx } from 'clsx';
import { CloudOff } from 'lucide-react';
import { Fragment, useState } from 'react';
import { isReviewable, latestAgreement, type AgreementView } from '../../../shared/domain/hires/agreement';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { MINUTE } from '../../../shared/values/time/time';
import { MyBid } from '../../domain/bids/my-bid';
import { ReceivedBids } from '../../domain/bids/received-bids';
import { useTakesCards } from '../../domain/card-payments/card-badges';
import { NextJobCard } from '../../domain/day/next-job-card';
import { OtherVersions } from '../../domain/edits/other-versions';
import { AbsentNotice } from '../../domain/hires/absent-notice';
import { AgreementCard } from '../../domain/hires/agreement-card';
import { DisputeVerdict } from '../../domain/hires/dispute-verdict';
import { TaskHistory } from '../../domain/history/task-history';
import { StandingOrderCard } from '../../domain/invitations/standing-order-card';
import { RefusedWork } from '../../domain/not-sent/not-sent-card';
import { JobMoney } from '../../domain/payments/job-money';
import { isWorkOver } from '../../domain/payments/what-is-due';
import { Questions } from '../../domain/questions/questions';
import { ReviewsCard } from '../../domain/reviews/reviews-card';
import { RepeatCard } from '../../domain/series/series-summary';
import { AddressCard } from '../../domain/tasks/address-card';
import { myWorkLink } from '../../domain/tasks/back-links';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { TaskDetails } from '../../domain/tasks/task-details';
import { TaskStatusBadges } from '../../domain/tasks/task-status-badges';
import { postedLabel } from '../../domain/time/time-labels';
import { BlockedNotice } from '../../domain/trust/blocked-notice';
import { ReportButton } from '../../domain/trust/report-button';
import { ReportCard } from '../../domain/work-reports/report-card';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useAddress } from '../../ui/browser/use-address';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ruledClasses } from '../../ui/titled-section';
import { t } from '../../words/t';
import { BIDS_ID } from './next-step';
import type { TaskPageRows } from './read-task-page';
import { TaskMenu } from './task-menu';
import { TaskPanel } from './task-panel';
import { UnsentBid } from './unsent-bid';

interface TaskScreenProps {
  rows: TaskPageRows;
  /** No feed keeps the task current, and the server could not be asked. */
  outdated: boolean;
  onBid: () => void;
}

export function TaskScreen({ rows, outdated, onBid }: TaskScreenProps) {
  const { userId } = useSession();
  const now = useNow();
  const task = rows.task.view;
  const mine = task.creatorId === userId;
  const involved = rows.bids.length > 0 || task.invitedDoerId === userId;
  const latest = latestAgreement(rows.agreements);
  // Once the task is reopened, a called-off agreement is part of its past and moves down the page.
  const featured = rows.calledOff ? latest : rows.agreement;
  // The page is laid out for the task as it was opened, so that nothing folds or moves while it is being read.
  const [opened] = useState({ job: featured, withBids: mine && rows.bids.length > 0 });
  const folded = opened.job !== undefined && featured !== undefined;
  // A deposit or a card payment is the first thing to do after hiring, and Checkout leads back to it.
  const takesCards = useTakesCards(featured?.doer);
  const paidAhead = mine && (takesCards || Boolean(featured?.offer.depositPercentage));
  // Confirming the job leads here. The button that answers the address then takes `pay` out of it.
  const [params] = useAddress();
  const [sentToPay, setSentToPay] = useState(false);
  if (mine && params.has('pay') && !sentToPay) setSentToPay(true);
  const moneyFirst =
    paidAhead ||
    sentToPay ||
    (opened.job !== undefined && (mine ? opened.job.status === 'completed' : isWorkOver(opened.job)));
  const withAddress = useHeldUnderDialog(featured?.status === 'live');
  const details = <TaskDetails task={task} folded={folded && mine} />;
  // The doer of a live job needs to know what to do before how to be paid.
  const detailsFirst = !mine && featured?.status === 'live';
  const bidFirst = useHeldUnderDialog(!featured);
  const earlier = rows.agreements.filter((one) => one !== featured);

  function reportOf(agreement: AgreementView) {
    const held = rows.reports.find(({ report }) => report.agreementId === agreement.id);
    return held && <ReportCard {...{ agreement, held }} earlier={agreement !== featured} />;
  }

  return (
    <Page
      title={task.title}
      back={
        rows.agreement?.status === 'live'
          ? { to: '/today', label: t('Today') }
          : mine
            ? myWorkLink('tasks')
            : involved
              ? myWorkLink('bids')
              : { to: '/browse', label: t('Browse Tasks') }
      }
      menu={<TaskMenu rows={rows} />}
      subtitle={
        <div className="mt-2 flex flex-wrap items-center gap-x-2 gap-y-1.5">
          <TaskStatusBadges rows={rows} />
          <CategoryBadge category={task.category} />
          {rows.task.waiting !== undefined && <WaitingBadge />}
          {!featured && (
            <span className="text-sm">
              {now - task.createdAt < MINUTE
                ? t('task::Posted just now')
                : t('task::Posted {ago}', { ago: postedLabel(task.createdAt, now) })}
            </span>
          )}
        </div>
      }
    >
      {featured && <AbsentNotice agreement={featured} />}
      <RefusedWork taskId={task.id} />
      <OtherVersions taskId={task.id} about={task.title} />
      {outdated && (
        <Notice tone="neutral" icon={CloudOff}>
          {t('This is the task as you last saw it. It may have changed since.')}
        </Notice>
      )}
      {task.removed && (
        <Notice tone="warning" title={t('An admin took this task down')}>
          {t('Only the people who were involved can still see it.')}
        </Notice>
      )}
      {!mine && <BlockedNotice personId={task.creatorId} />}
      <div className="grid items-start gap-5 sm:gap-6 lg:gap-x-10 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <TaskPanel {...{ rows, featured, moneyFirst, withAddress, onBid }} />
        <div className="flex min-w-0 flex-col gap-4 lg:col-start-1 lg:row-start-1">
          <NextJobCard after={rows.agreement} hasWayBack />
          <StandingOrderCard rows={rows} />
          {latest && <DisputeVerdict agreement={latest} />}
          {featured && reportOf(featured)}
          {detailsFirst && details}
          {featured && !moneyFirst && <JobMoney agreement={featured} />}
          {rows.agreements.filter(isReviewable).map((one) => (
            <ReviewsCard key={one.id} agreement={one} reviews={rows.reviews} />
          ))}
          {featured && <AgreementCard agreement={featured} folded />}
          {!mine && bidFirst && <MyBid rows={rows} />}
          {!mine && !can(task, 'bid', userId) && <UnsentBid taskId={task.id} />}
          {!opened.withBids && !detailsFirst && details}
          {!mine && !bidFirst && <MyBid rows={rows} folded />}
          {mine && (
            <div
              id={BIDS_ID}
              tabIndex={-1}
              className={clsx('grid grid-cols-1 outline-none empty:hidden', !bidFirst && 'border-t pt-1')}
            >
              <ReceivedBids task={task} bids={rows.bids} folded={!bidFirst} />
            </div>
          )}
          {opened.withBids && details}
          {!withAddress && <AddressCard rows={rows} className={`${ruledClasses} before:mb-2.5`} />}
          <Questions rows={rows} folded={folded} />
          <RepeatCard rows={rows} />
          {earlier.map((one) => (
            <Fragment key={one.id}>
              <AgreementCard agreement={one} earlier />
              {reportOf(one)}
              <JobMoney agreement={one} earlier />
            </Fragment>
          ))}
          <TaskHistory rows={rows} />
          {!mine && !task.removed && (
            <ReportButton kind="task" targetId={task.id} about={task.title} className="self-center" />
          )}
        </div>
      </div>
    </Page>
  );
}
