import { totalOf, type Offer } from '../../../shared/domain/bids/bid';
import { formatMoney } from '../../../shared/values/money/money';
import { paymentLines, TermLines } from '../tasks/term-lines';

export function OfferPrice({ offer }: { offer: Offer }) {
  return (
    <p className="shrink-0 text-end">
      <span className="block text-xl font-bold tabular-nums">{formatMoney(offer.amount)}</span>
      {offer.siteVisitCost > 0 && (
        <span className="block text-xs text-muted">{formatMoney(totalOf(offer))} with visit</span>
      )}
    </p>
  );
}

export function OfferDetails({ offer }: { offer: Offer }) {
  const visit = offer.siteVisitCost ? formatMoney(offer.siteVisitCost) : 'No charge';
  return (
    <>
      {offer.message && (
        <p dir="auto" className="whitespace-pre-wrap">
          {offer.message}
        </p>
      )}
      <TermLines
        claims
        lines={{
          'Estimated time': offer.estimatedTime,
          'Site visit': offer.needsSiteVisit ? visit : '',
          Deposit: offer.depositPercentage ? `${offer.depositPercentage}%` : '',
          ...paymentLines(offer),
          'Qualifications (self-declared)': offer.qualifications,
        }}
      />
    </>
  );
}
