import { Check } from 'lucide-react';
import { isLive, needsConfirming } from '../../../shared/bids/bid';
import { WHY_REJECTED } from '../../../shared/bids/lifecycle';
import { changesSince } from '../../../shared/tasks/history';
import { useAct } from '../../data/use-send';
import { BidStatusBadge } from '../../parts/bid-status-badge';
import { ChangedNotice } from '../../parts/changed-notice';
import { EditBidButton } from '../../parts/edit-bid-button';
import { WaitingBadge } from '../../parts/waiting-badge';
import { WithdrawBidButton } from '../../parts/withdraw-bid-button';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { OfferDetails, OfferPrice } from './offer-details';
import type { TaskRows } from './use-task-rows';

/** The doer's live bid, or else their latest. */
export function MyBid({ rows }: { rows: TaskRows }) {
  const act = useAct();
  const row = rows.bids.find(({ view }) => isLive(view)) ?? rows.bids[0];
  if (!row) return null;
  const [task, bid] = [rows.task.view, row.view];
  const waiting = row.waiting !== undefined;

  function confirm() {
    const input = { taskId: task.id, bidId: bid.id, termsRevision: task.termsRevision };
    void act({ name: 'bid.confirm', input }, { about: task.title });
  }

  return (
    <Card as="section" aria-label="Your bid" className="flex flex-col gap-4">
      <div className="flex items-start justify-between gap-4">
        <div className="flex flex-wrap items-center gap-1.5">
          <h2 className="me-1 text-lg font-bold">Your bid</h2>
          <BidStatusBadge bid={bid} />
          {waiting && <WaitingBadge />}
          {!waiting && bid.status === 'pending' && (
            <Badge tone="success" icon={Check}>
              Sent
            </Badge>
          )}
        </div>
        <OfferPrice offer={bid} />
      </div>
      {bid.rejectedBecause && <p className="-mt-2 text-sm text-muted">{WHY_REJECTED[bid.rejectedBecause]}</p>}
      {needsConfirming(bid, task) && (
        <ChangedNotice
          title="The task has changed. Confirm that your bid still stands."
          changes={changesSince(rows.events, null, bid.termsRevision)}
          label="Confirm Bid"
          onAgree={confirm}
        />
      )}
      <OfferDetails offer={bid} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        <EditBidButton task={task} bid={bid} />
        <WithdrawBidButton task={task} bid={bid} />
      </div>
    </Card>
  );
}
