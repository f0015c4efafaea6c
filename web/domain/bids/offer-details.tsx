import type { Offer } from '../../../shared/domain/bids/bid';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { Cents } from '../../../shared/values/money/money';
import { FactRow } from '../../ui/description-list';
import { WrittenText } from '../../ui/written-text';
import { formatDifference, formatExactMoney, formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { termName, termNames } from '../../words/terms';
import { paymentLines, TermLines } from '../tasks/term-lines';

export function OfferPrice({ offer }: { offer: Offer }) {
  return (
    <p className="shrink-0 text-end">
      <span className="block text-xl font-bold tabular-nums">{formatMoney(offer.amount)}</span>
      {offer.siteVisitCost > 0 && (
        <span className="block text-xs text-muted">
          {t('{total} with visit', { total: formatMoney(totalOf(offer)) })}
        </span>
      )}
    </p>
  );
}

export function OfferDetails({ offer }: { offer: Offer }) {
  const visit = offer.siteVisitCost ? formatMoney(offer.siteVisitCost) : t('No charge');
  return (
    <>
      <WrittenText text={offer.message} />
      <TermLines
        claims
        lines={{
          [t('Estimated time')]: termName('estimatedTime', offer.estimatedTime),
          [t('Site visit')]: offer.needsSiteVisit ? visit : '',
          [t('noun::Deposit')]: offer.depositPercentage ? `${offer.depositPercentage}%` : '',
          ...paymentLines(offer),
          [t('Qualifications (self-declared)')]: termNames('qualification', offer.qualifications),
        }}
      />
    </>
  );
}

/** What the creator pays. `bid` is the amount before any change orders. */
export function TotalRows({ offer, bid = offer.amount }: { offer: Offer; bid?: Cents }) {
  return (
    <>
      <FactRow label={t('Bid amount')}>{formatExactMoney(bid)}</FactRow>
      {bid !== offer.amount && <FactRow label={t('Changes')}>{formatDifference(offer.amount - bid)}</FactRow>}
      {offer.needsSiteVisit && (
        <FactRow label={t('Site visit')}>{formatExactMoney(offer.siteVisitCost)}</FactRow>
      )}
      {offer.depositPercentage > 0 && (
        <FactRow label={t('Deposit (part of the total)')}>{offer.depositPercentage}%</FactRow>
      )}
      <FactRow label={t('Total')} total>
        {formatExactMoney(totalOf(offer))}
      </FactRow>
    </>
  );
}

export function FeeRow({ percent, fee }: { percent: number; fee: Cents | null }) {
  return (
    <FactRow label={t('Platform fee ({percent}%)', { percent })}>
      {fee === null ? '–' : formatExactMoney(fee)}
    </FactRow>
  );
}
