import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { PersonTag } from '../../../shared/domain/people/tag';
import type { SeriesView } from '../../../shared/domain/series/series';
import { asksConsent } from '../../../shared/domain/series/series';
import { decimalMoney, typedMoney } from '../../../shared/values/money/money';
import { blankBid } from '../../domain/bids/bid-values';
import { FeePreview } from '../../domain/bids/fee-preview';
import { MoneyField } from '../../domain/money/money-fields';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useWork } from '../../mutations/use-work';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { useMe } from '../../session/session';
import { Badge } from '../../ui/badge';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

interface OfferButtonProps {
  series: SeriesView;
  doer: PersonTag;
  price: number;
}

export function OfferButton({ series, doer, price }: OfferButtonProps) {
  const label = t('Offer every visit to {name}', { name: fullName(doer) });
  const ids = { seriesId: series.id, taskId: series.lastTaskId, doerId: doer.id };
  return (
    <DialogButton label={label} variant="primary" size="md">
      {(control) => (
        <WorkFormDialog<'series.offer', { budget: string }>
          {...control}
          name="series.offer"
          subject={series.id}
          about={series.title}
          title={label}
          description={t(
            'If they agree, each visit becomes their job with no bidding. Either of you can end it.',
          )}
          submitLabel={t('Send Offer')}
          start={{ budget: typedMoney(price) }}
          inputFor={(values) => ({ ...values, ...ids })}
        >
          {({ field }) => <MoneyField label={t('Price per visit')} {...field('budget')} />}
        </WorkFormDialog>
      )}
    </DialogButton>
  );
}

export function AgreeButton({ series, price }: { series: SeriesView; price: number }) {
  const me = useMe();
  const [bidId] = useState(() => nanoid());
  const { id: seriesId, lastTaskId: taskId, revision } = series;
  const pending = useWork({ kind: 'series', id: seriesId })?.waiting.some(
    ({ name }) => name === 'series.agree',
  );
  return (
    <>
      {pending && <Badge tone="warning">{t('Agreement pending: not yet confirmed')}</Badge>}
      <ConfirmWorkButton
        allowed={pending === false && asksConsent(series, me.id)}
        label={t('Agree to Every Visit')}
        title={t('Do every visit for {price} each?', { price: formatMoney(price) })}
        description={t(
          'Each becomes your job and shows on Today ahead of its day. You can end this at any time.',
        )}
        work={{ name: 'series.agree', input: { seriesId, taskId, revision, bidId } }}
        about={series.title}
      >
        <FeePreview values={{ ...blankBid(me), amount: decimalMoney(price) }} />
      </ConfirmWorkButton>
    </>
  );
}

export function LeaveButton({ series, mine }: { series: SeriesView; mine: boolean }) {
  const begun = series.agreedRevision !== null;
  const endsVisits = begun && series.invitedDoerId !== null;
  const offerLabel = mine ? t('Withdraw Offer') : t('Decline');
  return (
    <ConfirmWorkButton
      danger
      // Where that ends the visits too, the creator has Stop Repeating.
      allowed={series.doerId !== null && series.nextAt !== null && !(mine && endsVisits)}
      label={begun ? t('End Arrangement') : offerLabel}
      title={begun ? t('End the arrangement for every visit?') : t('Call off the offer of every visit?')}
      description={
        endsVisits
          ? t('No more are posted. Those already posted stay as they are.')
          : t('Later visits are offered one at a time. Those already posted stay as they are.')
      }
      work={{ name: 'series.leave', input: { seriesId: series.id } }}
      about={series.title}
    />
  );
}
