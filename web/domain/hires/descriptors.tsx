import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { msg } from '../../../shared/values/words/message';
import type { Descriptors, NotSent } from '../../mutations/descriptor';
import { typedDollars, typedTime } from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/loading/lazy-named';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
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
  'job.start': {
    label: msg('Starting work'),
    sent: msg('Work started'),
    failed: msg('Failed to start work'),
  },
  'job.finish': {
    label: msg('Marking as done'),
    sent: { title: msg('Marked as done'), description: msg('The task creator can see it now.') },
    failed: msg('Failed to mark as done'),
  },
  'job.requestChanges': {
    label: msg('Request for changes'),
    sent: msg('Changes requested'),
    failed: msg('Failed to ask for changes'),
    typed: ({ reason }) => ({ [t('What needs changing')]: reason }),
    form: reasonForm,
  },
  'job.complete': {
    label: msg('Confirming completion'),
    sent: msg('Task completed'),
    failed: msg('Failed to confirm completion'),
  },
  'job.callOff': {
    label: msg('Calling off a job'),
    sent: msg('Job called off'),
    failed: msg('Failed to call off job'),
    typed: ({ reason }) => ({ [t('Reason')]: reason }),
    form: reasonForm,
  },
  'job.dispute': {
    label: msg('noun::Dispute'),
    sent: msg('Dispute sent to the admins'),
    failed: msg('Failed to open dispute'),
    typed: ({ reason }) => ({ [t('What went wrong')]: reason }),
    form: reasonForm,
  },
  'appointment.propose': {
    label: msg('Proposing a time'),
    sent: msg('Time proposed'),
    failed: msg('Failed to propose time'),
    typed: ({ startsAt, minutes }) => ({ [t('Time')]: typedTime(startsAt), [t('Minutes')]: minutes }),
    form: onJob((dialog) => <AppointmentDialog {...dialog} />),
  },
  'appointment.accept': {
    label: msg('Agreeing to a time'),
    sent: msg('Appointment agreed'),
    failed: msg('Failed to agree to time'),
  },
  'appointment.cancel': {
    label: msg('Calling off a time'),
    sent: msg('Time called off'),
    failed: msg('Failed to call off time'),
  },
  'change.propose': {
    label: msg('Change order'),
    sent: msg('Change proposed'),
    failed: msg('Failed to propose change'),
    typed: (input) => ({
      [t('New amount')]: typedDollars(input.amount),
      [t('What changes')]: input.scope,
      ...typedShelfLife(input),
    }),
    form: onJob((dialog) => <ChangeOrderDialog {...dialog} />),
  },
  'change.accept': {
    label: msg('Agreeing to a change'),
    sent: msg('Change agreed'),
    failed: msg('Failed to agree to change'),
  },
  'change.decline': {
    label: msg('Dropping a change'),
    sent: msg('Change dropped'),
    failed: msg('Failed to drop change'),
  },
} satisfies Partial<Descriptors>;
