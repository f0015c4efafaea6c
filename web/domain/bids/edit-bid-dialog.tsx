import { needsConfirming } from '../../../shared/domain/bids/bid';
import type { ResendableDialog } from '../../mutations/work-form-dialog';
import { BidFormDialog } from './bid-form-dialog';
import { bidValues, type BidOnTask } from './bid-values';
import { shelfLifeInput } from './shelf-life';

export function EditBidDialog({ bid, ...props }: ResendableDialog & BidOnTask) {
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
