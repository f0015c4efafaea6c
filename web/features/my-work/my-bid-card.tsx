import { MapPin, Wallet } from 'lucide-react';
import { isLive, needsConfirming, type BidView } from '../../../shared/bids/bid';
import { WHY_REJECTED } from '../../../shared/bids/lifecycle';
import { formatMoney } from '../../../shared/money/money';
import type { TaskView } from '../../../shared/tasks/task';
import { useNow } from '../../data/use-now';
import { BidStatusBadge } from '../../parts/bid-status-badge';
import { EditBidButton } from '../../parts/edit-bid-button';
import { PersonLine } from '../../parts/person-line';
import { postedLabel } from '../../parts/time-labels';
import { WaitingBadge } from '../../parts/waiting-badge';
import { WithdrawBidButton } from '../../parts/withdraw-bid-button';
import type { Replica } from '../../store/replica';
import { ButtonLink } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';
import { Notice } from '../../ui/notice';
import { MessageLink } from './message-link';

interface MyBid {
  bid: BidView;
  task: TaskView;
  waiting: boolean;
}

export async function readMyBid(replica: Replica, id: string): Promise<MyBid | null> {
  const bid = await replica.rows('bids').get(id);
  const task = bid && (await replica.rows('tasks').get(bid.view.taskId));
  return task ? { bid: bid.view, task: task.view, waiting: bid.waiting !== undefined } : null;
}

export function MyBidCard({ bid, task, waiting }: MyBid) {
  const now = useNow();
  const taskPath = `/task/${task.id}`;
  return (
    <Card as="li" aria-label={task.title} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-1.5">
        <BidStatusBadge bid={bid} />
        {waiting && <WaitingBadge />}
        {bid.rejectedBecause && (
          <span className="text-xs text-muted">{WHY_REJECTED[bid.rejectedBecause]}</span>
        )}
        <span className="ms-auto text-xs text-muted">
          <span className="sr-only">Placed: </span>
          {postedLabel(bid.createdAt, now)}
        </span>
      </div>
      <div>
        <div className="flex items-baseline justify-between gap-4 text-lg font-bold">
          <h2 dir="auto">
            <CardLink to={taskPath}>{task.title}</CardLink>
          </h2>
          <p className="shrink-0 tabular-nums">
            <span className="sr-only">Your bid: </span>
            {formatMoney(bid.amount)}
          </p>
        </div>
        <MetaList className="mt-1">
          <Meta icon={Wallet}>Budget {formatMoney(task.budget)}</Meta>
          <Meta icon={MapPin} label="Location">
            {task.location}
          </Meta>
        </MetaList>
      </div>
      {bid.message && (
        <p dir="auto" className="line-clamp-3 border-s-3 ps-3 text-sm whitespace-pre-line">
          {bid.message}
        </p>
      )}
      {needsConfirming(bid, task) && (
        <Notice
          tone="warning"
          title="This task changed after you bid"
          actions={
            <ButtonLink size="sm" to={taskPath}>
              Review and confirm
            </ButtonLink>
          }
        >
          Your bid can be accepted once you confirm it.
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <PersonLine person={task.creator} />
        {isLive(bid) && (
          <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
            <MessageLink personId={task.creatorId} taskId={task.id} />
            <EditBidButton task={task} bid={bid} />
            <WithdrawBidButton task={task} bid={bid} />
          </div>
        )}
      </div>
    </Card>
  );
}
