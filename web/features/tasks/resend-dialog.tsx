import { useSearchParams } from 'react-router-dom';
import { useHeld } from '../../data/use-held';
import { useResend } from '../../data/use-work';
import { EditBidDialog, EditTaskDialog, PlaceBidDialog } from '../../parts/lazy-dialogs';
import type { TaskRows } from './use-task-rows';

/** The form for the refused work that `?resend=n` names. */
export function ResendDialog({ rows: current }: { rows: TaskRows | null | undefined }) {
  const entry = useResend();
  const [, setParams] = useSearchParams();
  // The form stays if the task leaves the device while it is open.
  const rows = useHeld(current ?? undefined);
  if (!rows || !entry || !('taskId' in entry.input) || entry.input.taskId !== rows.task.id) return null;

  const props = { open: true, onClose: () => setParams({}, { replace: true }), task: rows.task.view };
  if (entry.name === 'task.edit') return <EditTaskDialog key={entry.n} {...props} resend={entry} />;
  if (entry.name === 'bid.place') return <PlaceBidDialog key={entry.n} {...props} resend={entry} />;
  if (entry.name !== 'bid.edit') return null;
  const bid = rows.bids.find(({ id }) => id === entry.input.bidId);
  return bid && <EditBidDialog key={entry.n} {...props} bid={bid.view} resend={entry} />;
}
