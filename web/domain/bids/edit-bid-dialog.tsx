import { needsConfirming, type Bid } from '../../../shared/domain/bids/bid';
import type { Task } from '../../../shared/domain/tasks/task';
import type { NotSentEntry } from '../../replica/replica';
import type { DialogControl } from '../../ui/use-dialog';
import { BidFormDialog } from './bid-form-dialog';
import { bidValues } from './bid-values';
import { shelfLifeInput } from './shelf-life';

interface EditBidDialogProps extends DialogControl {
  task: Task;
  bid: Bid;
  resend?: NotSentEntry;
}

export function EditBidDialog({ bid, ...props }: EditBidDialogProps) {
  return (
    <BidFormDialog
      {...props}
      name="bid.edit"
      subjectId={bid.id}
      start={bidValues(bid)}
      seen={{ termsRevision: bid.termsRevision }}
      workFor={({ changed, termsRevision }) => {
        const target = { taskId: bid.taskId, bidId: bid.id, termsRevision };
        if (Object.keys(changed).length || props.resend)
          return { name: 'bid.edit', input: { ...changed, ...shelfLifeInput(changed), ...target } };
        return needsConfirming(bid, props.task) ? { name: 'bid.confirm', input: target } : null;
      }}
    />
  );
}
