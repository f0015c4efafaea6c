import { BID_TERMS, totalOf, type BidView } from '../../../shared/domain/bids/bid';
import { fullName } from '../../../shared/domain/people/profile';
import type { Task } from '../../../shared/domain/tasks/task';
import { formatMoney } from '../../../shared/values/money/money';
import { changesBetween } from '../../../shared/values/refusals/change';
import { DescriptionList } from '../../ui/description-list';
import type { DialogControl } from '../../ui/use-dialog';
import { TotalRows } from './price-rows';
import { PersonLine } from '../people/person-line';
import { ChangedNotice } from '../../mutations/changed-notice';
import { ConfirmWorkDialog } from '../../mutations/confirm-work-dialog';

interface AcceptBidDialogProps extends DialogControl {
  task: Task;
  /** The bid as it was on screen, which is what the creator is agreeing to. */
  seen: BidView;
  latest: BidView;
  onReview: (bid: BidView) => void;
}

export function AcceptBidDialog({ task, seen, latest, onReview, ...control }: AcceptBidDialogProps) {
  return (
    <ConfirmWorkDialog
      {...control}
      title="Accept bid"
      description="Are you sure you want to accept this bid?"
      confirmLabel="Accept Bid"
      work={{ name: 'bid.accept', input: { taskId: task.id, bidId: seen.id, bidRevision: seen.revision } }}
      about={`${task.title} (${fullName(seen.doer)}, ${formatMoney(totalOf(seen))})`}
    >
      {latest.revision !== seen.revision && (
        <ChangedNotice
          title="This bid has just been edited"
          changes={changesBetween(BID_TERMS, seen, latest)}
          label="Use the new offer"
          onAgree={() => onReview(latest)}
        />
      )}
      <div className="grid gap-4 rounded-2xl bg-sunken p-4">
        <PersonLine person={seen.doer} />
        <DescriptionList>
          <TotalRows offer={seen} />
        </DescriptionList>
      </div>
      <p className="text-sm text-muted">Any other bids are rejected. You pay the doer directly.</p>
    </ConfirmWorkDialog>
  );
}
