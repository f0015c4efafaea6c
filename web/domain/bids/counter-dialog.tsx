import { useState } from 'react';
import { BID_TERMS } from '../../../shared/domain/bids/bid';
import { openCounter } from '../../../shared/domain/bids/shelf-life';
import { LIMITS } from '../../../shared/values/input/limits';
import { changesBetween } from '../../../shared/values/refusals/change';
import { ChangedNotice } from '../../mutations/changed-notice';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { useNow, useSession } from '../../session/session';
import { TextArea } from '../../ui/fields/text-field';
import { formatMoney } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';
import { MoneyField } from '../money/money-fields';
import { typedMoment } from '../time/typed-moment';
import { bidValues, type BidOnTask } from './bid-values';
import { FeePreview } from './fee-preview';
import { ShelfLifeFields, shelfLifeInput, withTypedShelfLife } from './shelf-life';
import { useSeenTerms } from './use-seen-terms';

function standingWords(bid: BidOnTask['bid'], offer: number | null, isDoer: boolean): string {
  const price = formatMoney(bid.amount);
  const offered = offer !== null && formatMoney(offer);
  const sentences = isDoer
    ? [
        t('You ask {price}.', { price }),
        offered && t('They offer {price}.', { price: offered }),
        t('If they accept your price, you are hired.'),
      ]
    : [
        t('{doer} asks {price}.', { doer: firstNameOf(bid.doer), price }),
        offered && t('You offered {price}.', { price: offered }),
        t('If they accept your price, they are hired.'),
      ];
  return sentences.filter(Boolean).join(' ');
}

export function CounterDialog({ task, bid, resend, ...control }: ResendableDialog & BidOnTask) {
  const isDoer = useSession().userId === bid.doerId;
  const counter = openCounter(bid, useNow());
  const [seenBid, setSeenBid] = useState(bid);
  const terms = useSeenTerms(task, { termsRevision: bid.termsRevision }, resend);
  const seen = isDoer ? { termsRevision: terms.seen.termsRevision } : { bidRevision: seenBid.revision };

  return (
    <WorkFormDialog
      {...control}
      resend={withTypedShelfLife(resend)}
      name="bid.counter"
      subject={bid.id}
      about={task.title}
      title={t('Make a counter-offer')}
      description={standingWords(bid, counter?.by === 'creator' ? counter.amount : null, isDoer)}
      submitLabel={t('Send Counter-offer')}
      start={{ amount: '', note: '', sendBy: '', validUntil: isDoer ? typedMoment(bid.validUntil) : '' }}
      inputFor={(values) => ({
        ...values,
        ...shelfLifeInput(values),
        ...seen,
        taskId: task.id,
        bidId: bid.id,
      })}
    >
      {({ field, values }) => (
        <>
          {isDoer && terms.changes && (
            <ChangedNotice
              title={t('This task has changed')}
              changes={terms.changes}
              label={t('Agree to the Changes')}
              onAgree={terms.agree}
            />
          )}
          {!isDoer && seenBid.revision !== bid.revision && (
            <ChangedNotice
              title={t('This bid has just changed')}
              changes={changesBetween(BID_TERMS, seenBid, bid)}
              label={t('Use the New Offer')}
              onAgree={() => setSeenBid(bid)}
            />
          )}
          <MoneyField
            label={t('Amount')}
            hint={
              bid.siteVisitCost
                ? t('The {price} site visit is added.', { price: formatMoney(bid.siteVisitCost) })
                : undefined
            }
            {...field('amount')}
          />
          {isDoer && <FeePreview values={{ ...bidValues(bid), amount: values.amount }} />}
          <TextArea label={t('Note')} optional maxLength={LIMITS.reason} {...field('note')} />
          <div className="border-t">
            <ShelfLifeFields sendBy={field('sendBy')} validUntil={field('validUntil')} />
          </div>
        </>
      )}
    </WorkFormDialog>
  );
}
