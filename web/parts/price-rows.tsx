import { totalOf, type Offer } from '../../shared/bids/bid';
import { formatExactMoney, type Cents } from '../../shared/money/money';
import { FactRow } from '../ui/description-list';

/** What the creator pays. */
export function TotalRows({ offer }: { offer: Offer }) {
  return (
    <>
      <FactRow label="Bid amount">{formatExactMoney(offer.amount)}</FactRow>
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
