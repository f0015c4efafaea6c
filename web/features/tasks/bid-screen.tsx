import { MessageCircle } from 'lucide-react';
import type { BidView } from '../../../shared/bids/bid';
import { formatMoney } from '../../../shared/money/money';
import { taskPath } from '../../../shared/tasks/task-path';
import { useSession } from '../../data/session';
import type { TaskRows } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { AcceptBidButton } from '../../parts/accept-bid-button';
import { BidAgainLink } from '../../parts/bid-again-link';
import { CategoryBadge } from '../../parts/category-badge';
import { EditBidButton } from '../../parts/edit-bid-button';
import { OtherVersions } from '../../parts/other-versions';
import { TotalRows } from '../../parts/price-rows';
import { RatedPerson } from '../../parts/rated-person';
import { TaskMeta } from '../../parts/task-meta';
import { TaskStatusBadges } from '../../parts/task-status-badges';
import { threadPath } from '../../parts/thread-path';
import { postedLabel } from '../../parts/time-labels';
import { WithdrawBidButton } from '../../parts/withdraw-bid-button';
import type { Stored } from '../../store/stored';
import { ButtonLink } from '../../ui/button';
import { DescriptionList } from '../../ui/description-list';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { MY_WORK } from './back-links';
import { BidBadges } from './bid-badges';
import { bidStatusWords } from './bid-status-words';
import { ConfirmBidNotice } from './confirm-bid-notice';
import { CounterButton } from './counter-button';
import { CounterHistory } from './counter-history';
import { DeclineBidButton } from './decline-bid-button';
import { OfferDetails } from './offer-details';
import { RefusedWork } from './refused-work';
import { TaskHistory } from './task-history';
import { TitledCard } from './titled-card';
import { WithdrawCounterButton } from './withdraw-counter-button';

export function BidScreen({ rows, row }: { rows: TaskRows; row: Stored<BidView> }) {
  const now = useNow();
  const [task, bid] = [rows.task.view, row.view];
  const isDoer = useSession().userId === bid.doerId;
  const other = isDoer ? task.creator : bid.doer;
  const accepted = bid.status === 'accepted';
  const path = taskPath(task.id);

  return (
    <Page
      title="Bid Details"
      width="medium"
      back={isDoer ? MY_WORK.bids : { to: path, label: 'Back to the task' }}
      subtitle={`Placed ${postedLabel(bid.createdAt, now).toLowerCase()}`}
    >
      <RefusedWork taskId={task.id} />
      <OtherVersions taskId={task.id} about={task.title} />
      <TitledCard title="Status" badges={<BidBadges row={row} />}>
        <p className="-mt-2 text-muted">{bidStatusWords(bid, task, isDoer, now)}</p>
        <ConfirmBidNotice rows={rows} bid={bid} />
        <CounterHistory task={task} bid={bid} />
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
          {accepted && <ButtonLink to={path}>Go to Job</ButtonLink>}
          <BidAgainLink rows={rows} bid={bid} />
          <AcceptBidButton task={task} bid={bid} />
          <CounterButton task={task} bid={bid} />
          <WithdrawCounterButton task={task} bid={bid} />
          <EditBidButton task={task} bid={bid} />
          <WithdrawBidButton task={task} bid={bid} />
          <DeclineBidButton task={task} bid={bid} />
        </div>
      </TitledCard>
      <TitledCard title={isDoer ? 'Your bid' : 'The bid'}>
        <DescriptionList>
          <TotalRows offer={bid} />
        </DescriptionList>
        <OfferDetails offer={bid} />
      </TitledCard>
      <TitledCard title="Task summary">
        <div className="-mt-3 flex flex-col items-start gap-2">
          <TextLink standalone dir="auto" to={path} className="-mb-1 text-lg">
            {task.title}
          </TextLink>
          <div className="flex flex-wrap items-center gap-1.5">
            <TaskStatusBadges rows={rows} />
            <CategoryBadge category={task.category} />
            <span className="text-sm font-semibold">Budget {formatMoney(task.budget)}</span>
          </div>
          <TaskMeta task={task} bidCount={rows.bidCount} />
        </div>
        <p dir="auto" className="line-clamp-4 whitespace-pre-line">
          {task.description}
        </p>
      </TitledCard>
      <TitledCard title={isDoer ? 'Task creator' : 'Bidder'}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <RatedPerson person={other} as={isDoer ? 'creator' : 'doer'} />
          {accepted && !other.absent && (
            <ButtonLink variant="secondary" size="sm" icon={MessageCircle} to={threadPath(other.id, task.id)}>
              Message
            </ButtonLink>
          )}
        </div>
      </TitledCard>
      <TaskHistory rows={rows} bidId={bid.id} />
    </Page>
  );
}
