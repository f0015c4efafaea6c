import { BID_TERMS, standingCounter, totalOf, type BidView } from '../../../shared/domain/bids/bid';
import type { Task } from '../../../shared/domain/tasks/task';
import { formatMoney } from '../../../shared/values/money/money';
import { changesBetween } from '../../../shared/values/refusals/change';
import { useSession } from '../../session/session';
import { DescriptionList } from '../../ui/description-list';
import type { DialogControl } from '../../ui/use-dialog';
import { TotalRows } from './price-rows';
import { ChangedNotice } from '../../mutations/changed-notice';
import { ConfirmWorkDialog } from '../../mutations/confirm-work-dialog';
import { bidValues } from './bid-values';
import { FeePreview } from './fee-preview';

interface AcceptCounterDialogProps extends DialogControl {
  task: Task;
  /** The bid as it was on screen, with the counter-offer that is being agreed to. */
  seen: BidView;
  latest: BidView;
  onReview: (bid: BidView) => void;
}

const asCountered = (bid: BidView) => ({ ...bid, amount: standingCounter(bid)?.amount ?? bid.amount });

export function AcceptCounterDialog({ task, seen, latest, onReview, ...control }: AcceptCounterDialogProps) {
  const isDoer = useSession().userId === seen.doerId;
  const offer = asCountered(seen);
  const changes = latest.status === 'pending' ? changesBetween(BID_TERMS, offer, asCountered(latest)) : [];
  const revision = isDoer ? { termsRevision: seen.termsRevision } : { bidRevision: seen.revision };
  return (
    <ConfirmWorkDialog
      {...control}
      title="Accept this counter-offer?"
      description={
        isDoer
          ? 'You are hired at this price, on the other terms of your bid.'
          : `You hire ${seen.doer.firstName} at this price. Any other bids are rejected.`
      }
      confirmLabel="Accept Counter-offer"
      work={{
        name: 'bid.acceptCounter',
        input: { taskId: task.id, bidId: seen.id, amount: bidValues(offer).amount, ...revision },
      }}
      about={`${task.title} (${formatMoney(totalOf(offer))})`}
    >
      {changes.length > 0 && (
        <ChangedNotice
          title="This offer has just changed"
          changes={changes}
          label="Use the new offer"
          onAgree={() => onReview(latest)}
        />
      )}
      <div className="rounded-2xl bg-sunken p-4">
        <DescriptionList>
          <TotalRows offer={offer} />
        </DescriptionList>
      </div>
      {isDoer && <FeePreview values={bidValues(offer)} />}
    </ConfirmWorkDialog>
  );
}
