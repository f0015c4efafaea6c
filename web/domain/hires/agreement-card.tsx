import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { callOffReasonOf } from '../../../shared/domain/hires/call-off-reason';
import { originalPrice } from '../../../shared/domain/hires/receipt';
import { useNow, useSession } from '../../session/session';
import { DescriptionList, FactRow } from '../../ui/description-list';
import { Disclosure } from '../../ui/disclosure';
import { Quote } from '../../ui/quote';
import { TitledSection } from '../../ui/titled-section';
import { formatExactMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { FeeRow, TotalRows } from '../bids/offer-details';
import { useCardJob } from '../card-payments/use-card-job';
import { momentLabel } from '../time/date-labels';
import { AgreedChanges, AgreedTerms } from './agreed-terms';
import { otherParty } from './job-parties';
import { OtherParty } from './other-party';

function feeOwed(hired: boolean, live: boolean): string {
  if (hired) return live ? t('You owe the fee on completion.') : t('You owe the fee.');
  return live ? t('The doer owes the fee on completion.') : t('The doer owes the fee.');
}

function Price({ agreement, hired }: { agreement: AgreementView; hired: boolean }) {
  const { offer, fee, status } = agreement;
  const job = useCardJob(agreement);
  // With a card, the doer's share also depends on the processing cost, and the card payment's notice gives it.
  if (job?.payment?.charged)
    return (
      <DescriptionList>
        <TotalRows offer={offer} bid={originalPrice(agreement)} />
        <FeeRow percent={agreement.feePercent} fee={fee} />
      </DescriptionList>
    );
  const directly = hired ? t('You are paid the total directly.') : t('You pay the total directly.');
  return (
    <>
      <DescriptionList>
        <TotalRows offer={offer} bid={originalPrice(agreement)} />
        <FeeRow percent={agreement.feePercent} fee={fee} />
        <FactRow label={hired ? t('You receive') : t('The doer receives')}>
          {formatExactMoney(totalOf(offer) - fee)}
        </FactRow>
      </DescriptionList>
      <p className="text-sm text-muted">
        {job?.payable ? t('The total is paid by card or directly.') : directly}
        {fee > 0 && <> {feeOwed(hired, status === 'live')}</>}
      </p>
    </>
  );
}

interface AgreementCardProps {
  agreement: AgreementView;
  folded?: boolean;
  /** The task has moved on from it, so nothing else on the page leads to its other party. */
  earlier?: boolean;
}

export function AgreementCard({ agreement, folded, earlier }: AgreementCardProps) {
  const { userId } = useSession();
  const now = useNow();
  const hired = userId === agreement.doerId;
  const other = otherParty(agreement, userId);
  const name = <bdi>{fullName(other)}</bdi>;
  const calledOff = agreement.status === 'called-off';
  const title = calledOff ? t('Called-off agreement') : t('Agreement');

  function summary() {
    if (!calledOff || !agreement.endedAt)
      return hired ? rich('{name} hired you.', { name }) : rich('You hired {name}.', { name });
    const date = momentLabel(agreement.endedAt, now);
    if (agreement.calledOffBy === userId) return t('You called it off on {date}.', { date });
    return agreement.calledOffBy
      ? rich('{name} called it off on {date}.', { name, date })
      : t('An admin called it off on {date}.', { date });
  }

  return (
    <TitledSection
      folded={folded && !calledOff}
      title={title}
      summary={momentLabel(agreement.createdAt, now)}
    >
      <p className="-mt-2 text-sm text-muted">{summary()}</p>
      {calledOff ? (
        <Quote text={said(callOffReasonOf(agreement))} />
      ) : (
        <Price agreement={agreement} hired={hired} />
      )}
      <AgreedChanges agreement={agreement} />
      <Disclosure title={t('Agreed terms')} className="-mb-2 border-t pt-1">
        {calledOff && (
          <DescriptionList className="mb-3 border-b pb-3">
            <TotalRows offer={agreement.offer} bid={originalPrice(agreement)} />
          </DescriptionList>
        )}
        <AgreedTerms agreement={agreement} />
      </Disclosure>
      {earlier && <OtherParty agreement={agreement} />}
    </TitledSection>
  );
}
