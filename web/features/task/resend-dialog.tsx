import { Fragment } from 'react';
import { OPEN_AGAIN, saysTaskEnded } from '../../../shared/domain/bids/lifecycle';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { TaskForm } from '../../domain/tasks/on-task-page';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { useDescriptors } from '../../mutations/descriptor';
import { useResend } from '../../mutations/use-work';
import type { NotSentEntry } from '../../replica/replica';
import { useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { useHeld } from '../../ui/browser/use-held';

/** The form for the refused work that `?resend=n` names. */
export function ResendDialog({ rows: current }: { rows: TaskRows | null | undefined }) {
  const { userId } = useSession();
  const descriptors = useDescriptors();
  const entry = useResend();
  const [, setParams] = useAddress();
  // The form stays if the task leaves the device while it is open.
  const rows = useHeld(current ?? undefined);
  if (!rows || !entry || !('taskId' in entry.input) || entry.input.taskId !== rows.task.id) return null;

  const form: Partial<TaskForm<NotSentEntry>> = descriptors[entry.name].form ?? {};
  const reopened = saysTaskEnded(entry.refusal) && can(rows.task.view, 'bid', userId);
  const resend = reopened ? { ...entry, refusal: { ...entry.refusal, message: OPEN_AGAIN } } : entry;
  const onClose = () => setParams({});
  return <Fragment key={entry.n}>{form.dialog?.(rows, { open: true, onClose, resend })}</Fragment>;
}
