import { isLive } from '../../../shared/bids/bid';
import { WHY_REJECTED } from '../../../shared/bids/lifecycle';
import type { TaskRows } from '../../data/task-rows';
import { EditBidButton } from '../../parts/edit-bid-button';
import { WithdrawBidButton } from '../../parts/withdraw-bid-button';
import { TextLink } from '../../ui/text-link';
import { BidBadges } from './bid-badges';
import { ConfirmBidNotice } from './confirm-bid-notice';
import { OfferDetails, OfferPrice } from './offer-details';
import { TitledCard } from './titled-card';

/** The doer's live bid, or else their latest. */
export function MyBid({ rows }: { rows: TaskRows }) {
  const row = rows.bids.find(({ view }) => isLive(view)) ?? rows.bids[0];
  if (!row) return null;
  const [task, bid] = [rows.task.view, row.view];
  return (
    <TitledCard title="Your bid" badges={<BidBadges row={row} />} aside={<OfferPrice offer={bid} />}>
      {bid.rejectedBecause && <p className="-mt-2 text-sm text-muted">{WHY_REJECTED[bid.rejectedBecause]}</p>}
      <ConfirmBidNotice rows={rows} bid={bid} />
      <OfferDetails offer={bid} />
      <div className="flex flex-wrap gap-2">
        <EditBidButton task={task} bid={bid} />
        <WithdrawBidButton task={task} bid={bid} />
        <TextLink standalone className="text-sm not-first:ms-auto" to={`/bid/${bid.id}`}>
          View Bid
        </TextLink>
      </div>
    </TitledCard>
  );
}
