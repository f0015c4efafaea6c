import { MapPin, Wallet } from 'lucide-react';
import { needsConfirming } from '../../../shared/domain/bids/bid';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { isReopenedFor, whyNotPending } from '../../../shared/domain/bids/lifecycle';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { AcceptBidButton } from '../../domain/bids/accept-bid-button';
import { BidAgainLink } from '../../domain/bids/bid-again-link';
import { BidStatusBadge, BidValidity, CounterBadge } from '../../domain/bids/bid-badges';
import { EditBidButton, WithdrawBidButton } from '../../domain/bids/bid-buttons';
import { MessageLink } from '../../domain/chat/message-link';
import { PricedTitle } from '../../domain/money/priced-title';
import { RatedPerson } from '../../domain/people/rated-person';
import type { BidRows } from '../../domain/tasks/task-rows';
import { TaskStatusBadges } from '../../domain/tasks/task-status-badges';
import { postedLabel } from '../../domain/time/time-labels';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { ButtonLink } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';
import { Notice } from '../../ui/notice';
import { formatMoney } from '../../words/formats';
import { placeName } from '../../words/names';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { NewPriceBadge, NextStepBadge } from './job-badges';

export function MyBidCard({ row, rows }: BidRows) {
  const now = useNow();
  const [task, bid] = [rows.task.view, row.view];
  const agreements = rows.agreements.filter(({ id }) => id === bid.id);
  const hired = bid.status === 'accepted';
  const waiting = row.waiting !== undefined || (hired && rows.task.waiting !== undefined);
  const keepsActions = useHeldUnderDialog(isLive(bid));
  const path = taskPath(task.id);
  return (
    <Card as="li" aria-label={task.title} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-1.5">
        <BidStatusBadge bid={bid} />
        <CounterBadge bid={bid} />
        <BidValidity bid={bid} />
        {hired && <TaskStatusBadges rows={rows} />}
        <NewPriceBadge agreement={agreements[0]} />
        <NextStepBadge rows={rows} agreements={agreements} />
        {waiting && <WaitingBadge />}
        {bid.rejectedBecause &&
          (isReopenedFor(bid, task) || !['called-off', 'expired'].includes(bid.rejectedBecause)) && (
            <span className="text-xs text-muted">{said(whyNotPending(bid, task))}</span>
          )}
        <span className="ms-auto text-xs text-muted">
          <span className="sr-only">{t('bid::Placed:')} </span>
          {postedLabel(bid.createdAt, now)}
        </span>
      </div>
      <div>
        <PricedTitle amount={bid.amount} label={t('Your bid')}>
          <h2 dir="auto">
            <CardLink to={`/bid/${bid.id}`}>{task.title}</CardLink>
          </h2>
        </PricedTitle>
        <MetaList className="mt-1">
          <Meta icon={Wallet}>{t('Budget {budget}', { budget: formatMoney(task.budget) })}</Meta>
          <Meta icon={MapPin} label={t('Location')}>
            {placeName(task.location)}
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
          title={t('This task changed after you bid')}
          actions={
            <ButtonLink size="sm" to={path}>
              {t('Review and Confirm')}
            </ButtonLink>
          }
        >
          {t('Your bid can be accepted once you confirm it.')}
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <RatedPerson person={task.creator} />
        <BidAgainLink rows={rows} bid={bid} />
        {keepsActions && (
          <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
            {hired && (
              <ButtonLink variant="secondary" size="sm" to={path}>
                {t('Go to Job')}
              </ButtonLink>
            )}
            <AcceptBidButton task={task} bid={bid} />
            <MessageLink person={task.creator} taskId={task.id} />
            <EditBidButton task={task} bid={bid} />
            <WithdrawBidButton task={task} bid={bid} />
          </div>
        )}
      </div>
    </Card>
  );
}
