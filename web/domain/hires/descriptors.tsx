import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { Descriptors, NotSent } from '../../mutations/descriptor';
import { typedDollars, typedTime } from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/lazy-named';
import type { DialogControl } from '../../ui/use-dialog';
import { typedShelfLife } from '../bids/descriptors';
import { onTaskPage } from '../tasks/on-task-page';
import type { ReasonFor } from './reason-dialog';

const AppointmentDialog = lazyNamed(() => import('./appointment-dialog'), 'AppointmentDialog');
const ChangeOrderDialog = lazyNamed(() => import('./change-order-dialog'), 'ChangeOrderDialog');
const ReasonDialog = lazyNamed(() => import('./reason-dialog'), 'ReasonDialog');

/** The way back to a form about one agreement. */
export const onJob = <Entry extends { n: number; input: { taskId: string; agreementId?: string | null } }>(
  render: (dialog: DialogControl & { resend: Entry; agreement: AgreementView }) => ReactNode,
) =>
  onTaskPage<Entry>(({ agreements }, dialog) => {
    const agreement = agreements.find(({ id }) => id === dialog.resend.input.agreementId);
    return agreement && render({ ...dialog, agreement });
  });

const reasonForm = onJob<NotSent<ReasonFor['name']>>((dialog) => (
  <ReasonDialog {...dialog} name={dialog.resend.name} />
));

export const HIRE_DESCRIPTORS = {
  'job.start': { label: 'Starting work', sent: 'Work started', failed: 'Failed to start work' },
  'job.finish': {
    label: 'Marking as done',
    sent: { title: 'Marked as done', description: 'The task creator can see it now.' },
    failed: 'Failed to mark as done',
  },
  'job.requestChanges': {
    label: 'Request for changes',
    sent: 'Changes requested',
    failed: 'Failed to ask for changes',
    typed: ({ reason }) => ({ 'What needs changing': reason }),
    form: reasonForm,
  },
  'job.complete': {
    label: 'Confirming completion',
    sent: 'Task completed',
    failed: 'Failed to confirm completion',
  },
  'job.callOff': {
    label: 'Calling off a job',
    sent: 'Job called off',
    failed: 'Failed to call off job',
    typed: ({ reason }) => ({ Reason: reason }),
    form: reasonForm,
  },
  'job.dispute': {
    label: 'Dispute',
    sent: 'Dispute sent to the admins',
    failed: 'Failed to open dispute',
    typed: ({ reason }) => ({ 'What went wrong': reason }),
    form: reasonForm,
  },
  'job.markPaid': {
    label: 'Payment mark',
    sent: 'Payment status updated',
    failed: 'Failed to update payment status',
    typed: ({ amount, method }) => ({ Amount: typedDollars(amount), Method: method }),
  },
  'appointment.propose': {
    label: 'Proposing a time',
    sent: 'Time proposed',
    failed: 'Failed to propose time',
    typed: ({ startsAt, minutes }) => ({ Time: typedTime(startsAt), Minutes: minutes }),
    form: onJob((dialog) => <AppointmentDialog {...dialog} />),
  },
  'appointment.accept': {
    label: 'Agreeing to a time',
    sent: 'Appointment agreed',
    failed: 'Failed to agree to time',
  },
  'appointment.cancel': {
    label: 'Calling off a time',
    sent: 'Time called off',
    failed: 'Failed to call off time',
  },
  'change.propose': {
    label: 'Change order',
    sent: 'Change proposed',
    failed: 'Failed to propose change',
    typed: (input) => ({
      'New amount': typedDollars(input.amount),
      'What changes': input.scope,
      ...typedShelfLife(input),
    }),
    form: onJob((dialog) => <ChangeOrderDialog {...dialog} />),
  },
  'change.accept': {
    label: 'Agreeing to a change',
    sent: 'Change agreed',
    failed: 'Failed to agree to change',
  },
  'change.decline': { label: 'Dropping a change', sent: 'Change dropped', failed: 'Failed to drop change' },
} satisfies Partial<Descriptors>;
