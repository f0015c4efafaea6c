import { isLive } from '../../../shared/domain/bids/bid-facts';
import { hasExpired } from '../../../shared/domain/bids/shelf-life';
import { useNow } from '../../session/session';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { BidBadges, BidStatusBadge } from './bid-badges';
import { BidButtons } from './bid-buttons';
import { bidStatusWords } from './bid-status-words';
import { ConfirmBidNotice } from './confirm-bid-notice';
import { CounterHistory } from './counter-history';
import { OfferDetails, OfferPrice } from './offer-details';

/** The doer's live bid, or else their latest. */
export function MyBid({ rows, folded }: { rows: TaskRows; folded?: boolean }) {
  const now = useNow();
  const row = rows.bids.find(({ view }) => isLive(view)) ?? rows.bids[0];
  if (!row) return null;
  const [task, bid] = [rows.task.view, row.view];
  return (
    <TitledSection
      folded={folded}
      title={t('Your bid')}
      summary={<BidStatusBadge bid={bid} />}
      badges={<BidBadges row={row} />}
      aside={<OfferPrice offer={bid} />}
    >
      {(bid.rejectedBecause ?? hasExpired(bid, now)) && (
        <p className="-mt-2 text-sm text-muted">{bidStatusWords(bid, task, true, now)}</p>
      )}
      <ConfirmBidNotice rows={rows} bid={bid} />
      <OfferDetails offer={bid} />
      <CounterHistory task={task} bid={bid} />
      <div className="flex flex-wrap gap-2 max-sm:[&>button]:grow">
        <BidButtons task={task} bid={bid} />
        <TextLink standalone className="text-sm not-first:ms-auto" to={`/bid/${bid.id}`}>
          {t('View Bid')}
        </TextLink>
      </div>
    </TitledSection>
  );
}
