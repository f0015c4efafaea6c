import { useSearchParams } from 'react-router-dom';
import { editedFields } from '../../../shared/domain/people/edit-between';
import { addressFields } from '../../../shared/domain/tasks/inputs';
import { CounterDialog } from '../../domain/bids/counter-dialog';
import { EditBidDialog, PlaceBidDialog } from '../../domain/bids/lazy-dialogs';
import { ReasonDialog } from '../../domain/hires/reason-dialog';
import { ReviewDialog } from '../../domain/reviews/review-dialog';
import { AddressDialog } from '../../domain/tasks/address-dialog';
import { EditTaskDialog } from '../../domain/tasks/lazy-dialogs';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { useResend } from '../../mutations/use-work';
import { useHeld } from '../../ui/use-held';

const isAddressOnly = (input: object) =>
  editedFields(input).every((name) => name === 'taskId' || name in addressFields);

/** The form for the refused work that `?resend=n` names. */
export function ResendDialog({ rows: current }: { rows: TaskRows | null | undefined }) {
  const entry = useResend();
  const [, setParams] = useSearchParams();
  // The form stays if the task leaves the device while it is open.
  const rows = useHeld(current ?? undefined);
  if (!rows || !entry || !('taskId' in entry.input) || entry.input.taskId !== rows.task.id) return null;

  const task = rows.task.view;
  const control = { open: true, onClose: () => setParams({}, { replace: true }) };
  switch (entry.name) {
    case 'task.edit':
      return isAddressOnly(entry.input) ? (
        <AddressDialog key={entry.n} {...control} rows={rows} resend={entry} />
      ) : (
        <EditTaskDialog key={entry.n} {...control} task={task} resend={entry} />
      );
    case 'bid.place': {
      // Another device got a bid in first, so this one can only become an edit of it.
      const first = rows.bids.find(({ view, waiting }) => view.status === 'pending' && waiting === undefined);
      return first ? (
        <EditBidDialog key={entry.n} {...control} task={task} bid={first.view} resend={entry} />
      ) : (
        <PlaceBidDialog key={entry.n} {...control} task={task} resend={entry} />
      );
    }
    case 'bid.edit': {
      const bid = rows.bids.find(({ id }) => id === entry.input.bidId);
      return bid && <EditBidDialog key={entry.n} {...control} task={task} bid={bid.view} resend={entry} />;
    }
    case 'bid.counter': {
      const bid = rows.bids.find(({ id }) => id === entry.input.bidId);
      return bid && <CounterDialog key={entry.n} {...control} task={task} bid={bid.view} resend={entry} />;
    }
    case 'job.requestChanges':
    case 'job.callOff':
    case 'review.submit': {
      const agreement = rows.agreements.find(({ id }) => id === entry.input.agreementId);
      if (!agreement) return null;
      return entry.name === 'review.submit' ? (
        <ReviewDialog key={entry.n} {...control} agreement={agreement} resend={entry} />
      ) : (
        <ReasonDialog key={entry.n} {...control} name={entry.name} agreement={agreement} resend={entry} />
      );
    }
    default:
      return null;
  }
}
