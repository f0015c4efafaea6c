import { totalOf, type Offer } from '../../../shared/domain/bids/bid';
import { formatDifference, formatExactMoney, type Cents } from '../../../shared/values/money/money';
import { FactRow } from '../../ui/description-list';

/** What the creator pays. `bid` is the amount before any change orders. */
export function TotalRows({ offer, bid = offer.amount }: { offer: Offer; bid?: Cents }) {
  return (
    <>
      <FactRow label="Bid amount">{formatExactMoney(bid)}</FactRow>
      {bid !== offer.amount && <FactRow label="Changes">{formatDifference(offer.amount - bid)}</FactRow>}
      {offer.needsSiteVisit && <FactRow label="Site visit">{formatExactMoney(offer.siteVisitCost)}</FactRow>}
      {offer.depositPercentage > 0 && (
        <FactRow label="Deposit (part of the total)">{offer.depositPercentage}%</FactRow>
      )}
      <FactRow label="Total" total>
        {formatExactMoney(totalOf(offer))}
      </FactRow>
    </>
  );
}

export function FeeRow({ percent, fee }: { percent: number; fee: Cents | null }) {
  return <FactRow label={`Platform fee (${percent}%)`}>{fee === null ? '–' : formatExactMoney(fee)}</FactRow>;
}
