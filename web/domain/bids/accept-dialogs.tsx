import { BID_TERMS, standingCounter, type BidView } from '../../../shared/domain/bids/bid';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { Task } from '../../../shared/domain/tasks/task';
import { changesBetween } from '../../../shared/values/refusals/change';
import { ChangedNotice } from '../../mutations/changed-notice';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useSession } from '../../session/session';
import { DescriptionList } from '../../ui/description-list';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { firstNameOf, fullName } from '../../words/names';
import { t } from '../../words/t';
import { useTakesCards } from '../card-payments/card-badges';
import { PersonLine } from '../people/person-line';
import { paymentLines, TermLines } from '../tasks/term-lines';
import { bidValues } from './bid-values';
import { FeePreview } from './fee-preview';
import { TotalRows } from './offer-details';

interface AcceptDialogProps extends DialogControl {
  task: Task;
  /** The bid as it was on screen, with any counter-offer, which is what is being agreed to. */
  seen: BidView;
  latest: BidView;
  onReview: (bid: BidView) => void;
  focusAfter?: () => HTMLElement | undefined;
}

export function AcceptBidDialog({ task, seen, latest, onReview, ...control }: AcceptDialogProps) {
  const takesCards = useTakesCards(latest.doer);
  return (
    <ConfirmWorkDialog
      {...control}
      title={t('Accept bid')}
      description={t('Are you sure you want to accept this bid?')}
      submitLabel={t('Accept Bid')}
      work={{ name: 'bid.accept', input: { taskId: task.id, bidId: seen.id, bidRevision: seen.revision } }}
      about={`${task.title} (${fullName(seen.doer)}, ${formatMoney(totalOf(seen))})`}
    >
      {latest.revision !== seen.revision && (
        <ChangedNotice
          title={t('This bid has just been edited')}
          changes={changesBetween(BID_TERMS, seen, latest)}
          label={t('Use the New Offer')}
          onAgree={() => onReview(latest)}
        />
      )}
      <div className="grid gap-4 rounded-2xl bg-sunken p-4">
        <PersonLine person={seen.doer} />
        <DescriptionList>
          <TotalRows offer={seen} />
        </DescriptionList>
        <TermLines lines={paymentLines(seen)} />
      </div>
      <p className="text-sm text-muted">
        {takesCards
          ? t(
              'Any other bids are rejected. You can then pay by card, which we hold until the job is complete, or directly.',
            )
          : t('Any other bids are rejected. You pay the doer directly.')}
      </p>
    </ConfirmWorkDialog>
  );
}

const asCountered = (bid: BidView) => ({ ...bid, amount: standingCounter(bid)?.amount ?? bid.amount });

export function AcceptCounterDialog({ task, seen, latest, onReview, ...control }: AcceptDialogProps) {
  const isDoer = useSession().userId === seen.doerId;
  const offer = asCountered(seen);
  const changes = latest.status === 'pending' ? changesBetween(BID_TERMS, offer, asCountered(latest)) : [];
  const revision = isDoer ? { termsRevision: seen.termsRevision } : { bidRevision: seen.revision };
  return (
    <ConfirmWorkDialog
      {...control}
      title={t('Accept this counter-offer?')}
      description={
        isDoer
          ? t('You are hired at this price, on the other terms of your bid.')
          : t('You hire {doer} at this price. Any other bids are rejected.', { doer: firstNameOf(seen.doer) })
      }
      submitLabel={t('Accept Counter-offer')}
      work={{
        name: 'bid.acceptCounter',
        input: { taskId: task.id, bidId: seen.id, amount: bidValues(offer).amount, ...revision },
      }}
      about={`${task.title} (${formatMoney(totalOf(offer))})`}
    >
      {changes.length > 0 && (
        <ChangedNotice
          title={t('This offer has just changed')}
          changes={changes}
          label={t('Use the New Offer')}
          onAgree={() => onReview(latest)}
        />
      )}
      <div className="grid gap-4 rounded-2xl bg-sunken p-4">
        <DescriptionList>
          <TotalRows offer={offer} />
        </DescriptionList>
        <TermLines lines={paymentLines(offer)} />
      </div>
      {isDoer && <FeePreview values={bidValues(offer)} />}
    </ConfirmWorkDialog>
  );
}
