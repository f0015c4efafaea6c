import { totalOf } from '../../../shared/domain/bids/bid-facts';
import { Problem } from '../../../shared/values/input/fields';
import { splitFee, type Cents } from '../../../shared/values/money/money';
import { parseMoney } from '../../../shared/values/money/parse-money';
import { costOfCharge } from '../../../shared/values/money/processing-cost';
import { useConfig } from '../../session/account';
import { useMe } from '../../session/session';
import { DescriptionList, FactRow } from '../../ui/description-list';
import { formatExactMoney } from '../../words/formats';
import { t } from '../../words/t';
import { withoutHiddenCost, type BidValues } from './bid-values';
import { FeeRow } from './offer-details';

function centsIn(typed: string) {
  const cents = parseMoney(typed);
  return cents instanceof Problem ? null : cents;
}

export function FeePreview({ values }: { values: BidValues }) {
  const amount = centsIn(values.amount);
  const siteVisitCost = centsIn(withoutHiddenCost(values).siteVisitCost) ?? 0;
  return <FeesOf prices={amount === null ? [] : [amount]} siteVisitCost={siteVisitCost} />;
}

/** Each price is a job of its own, whose fee is rounded and whose card is charged by itself. */
export function FeesOf({ prices, siteVisitCost = 0 }: { prices: Cents[]; siteVisitCost?: Cents }) {
  const config = useConfig();
  const { takesCards } = useMe();
  if (!config) return null;
  const { feePercent, cardPayments } = config;
  const sum = (of: (price: Cents) => Cents) =>
    prices.length ? prices.reduce((total, price) => total + of(price), 0) : null;
  const fee = sum((price) => splitFee(price, feePercent).fee);
  const receives = sum((price) => totalOf({ amount: splitFee(price, feePercent).receives, siteVisitCost }));
  const cost =
    takesCards && cardPayments && sum((price) => price && costOfCharge(price + siteVisitCost, cardPayments));
  return (
    <div
      role="group"
      aria-label={t('Fee and earnings')}
      className="rounded-control bg-sunken px-3.5 py-2 text-sm"
    >
      <DescriptionList className="gap-y-0.5!">
        <FeeRow percent={feePercent} fee={fee} />
        {siteVisitCost > 0 && (
          <FactRow label={t('Site visit (no fee)')}>{formatExactMoney(siteVisitCost)}</FactRow>
        )}
        <FactRow label={t('You receive')}>
          <strong className="text-base font-bold">
            {receives === null ? '–' : formatExactMoney(receives)}
          </strong>
        </FactRow>
        {cost && receives ? (
          <FactRow
            label={t('If paid by card, after {cost} for processing', { cost: formatExactMoney(cost) })}
          >
            {formatExactMoney(Math.max(0, receives - cost))}
          </FactRow>
        ) : null}
      </DescriptionList>
    </div>
  );
}
