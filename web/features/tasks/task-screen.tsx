import { CloudOff } from 'lucide-react';
import { Fragment } from 'react';
import { isReviewable } from '../../../shared/reviews/eligibility';
import { latestAgreement } from '../../../shared/tasks/agreement';
import { can } from '../../../shared/tasks/lifecycle';
import { useSession } from '../../data/session';
import type { TaskRows } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { AbsentNotice } from '../../parts/absent-notice';
import { BlockedNotice } from '../../parts/blocked-notice';
import { CategoryBadge } from '../../parts/category-badge';
import { OtherVersions } from '../../parts/other-versions';
import { ReportButton } from '../../parts/report-button';
import { TaskStatusBadges } from '../../parts/task-status-badges';
import { postedLabel } from '../../parts/time-labels';
import { WaitingBadge } from '../../parts/waiting-badge';
import { Notice } from '../../ui/notice';
import { useHeldUnderDialog } from '../../ui/open-dialogs';
import { Page } from '../../ui/page';
import { AddressCard } from './address-card';
import { AgreementCard } from './agreement-card';
import { MY_WORK } from './back-links';
import { CreatorActions } from './creator-actions';
import { HireAgain } from './hire-again';
import { JobArrangements } from './job-arrangements';
import { JobRecords } from './job-records';
import { MyBid } from './my-bid';
import { NextStep } from './next-step';
import { ProofCard } from './proof-card';
import { Questions } from './questions';
import { ReceivedBids } from './received-bids';
import { RefusedWork } from './refused-work';
import { RepeatCard } from './repeat-card';
import { ReviewsCard } from './reviews-card';
import { StandingOrderCard } from './standing-order-card';
import { TaskDetails } from './task-details';
import { TaskHistory } from './task-history';
import { UnsentBid } from './unsent-bid';
import { VisitorActions } from './visitor-actions';

interface TaskScreenProps {
  rows: TaskRows;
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
  // Once the task is reopened, a called-off agreement is part of its past and moves down the page.
  const featured = rows.calledOff ? latestAgreement(rows.agreements) : rows.agreement;
  const bidFirst = useHeldUnderDialog(!featured);
  const earlier = rows.agreements.filter((one) => one !== featured);

  return (
    <Page
      title={task.title}
      width="medium"
      back={mine ? MY_WORK.tasks : involved ? MY_WORK.bids : { to: '/browse', label: 'Browse Tasks' }}
      subtitle={
        <div className="mt-2 flex flex-wrap items-center gap-x-2 gap-y-1.5">
          <TaskStatusBadges rows={rows} />
          <CategoryBadge category={task.category} />
          {rows.task.waiting !== undefined && <WaitingBadge />}
          <span className="text-sm">Posted {postedLabel(task.createdAt, now).toLowerCase()}</span>
        </div>
      }
    >
      {featured && <AbsentNotice agreement={featured} />}
      <RefusedWork taskId={task.id} />
      <OtherVersions taskId={task.id} about={task.title} />
      {outdated && (
        <Notice tone="neutral" icon={CloudOff}>
          This is the task as you last saw it. It may have changed since.
        </Notice>
      )}
      {task.removed && (
        <Notice tone="warning" title="An admin took this task down">
          Only the people who were involved can still see it.
        </Notice>
      )}
      {!mine && <BlockedNotice personId={task.creatorId} />}
      <NextStep rows={rows} onBid={onBid} />
      <StandingOrderCard rows={rows} />
      <JobArrangements rows={rows} />
      {featured && <ProofCard rows={rows} agreement={featured} />}
      {rows.agreements.filter(isReviewable).map((one) => (
        <ReviewsCard key={one.id} agreement={one} reviews={rows.reviews} />
      ))}
      {!mine && <AddressCard rows={rows} />}
      {featured && <AgreementCard agreement={featured} />}
      {featured && <JobRecords rows={rows} agreement={featured} />}
      <HireAgain rows={rows} />
      {!mine && bidFirst && <MyBid rows={rows} />}
      {!mine && !can(task, 'bid', userId) && <UnsentBid taskId={task.id} />}
      <TaskDetails task={task} bidCount={rows.bidCount}>
        {mine ? <CreatorActions task={task} /> : <VisitorActions rows={rows} onBid={onBid} />}
      </TaskDetails>
      {!mine && !bidFirst && <MyBid rows={rows} />}
      {mine && <ReceivedBids task={task} bids={rows.bids} />}
      <Questions rows={rows} />
      <RepeatCard rows={rows} />
      {mine && <AddressCard rows={rows} />}
      {earlier.map((one) => (
        <Fragment key={one.id}>
          <AgreementCard agreement={one} />
          <ProofCard rows={rows} agreement={one} earlier />
          <JobRecords rows={rows} agreement={one} earlier />
        </Fragment>
      ))}
      <TaskHistory rows={rows} />
      {!mine && !task.removed && (
        <ReportButton kind="task" targetId={task.id} about={task.title} className="self-center" />
      )}
    </Page>
  );
}
