import { useSearchParams } from 'react-router-dom';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import type { NotSentEntry } from '../../replica/replica';
import { useDialog, type DialogControl } from '../../ui/use-dialog';
import { useResend } from '../../mutations/use-work';

type JobForm = 'change.propose' | 'appointment.propose' | 'job.dispute';

export interface JobDialog<Name extends JobForm> extends DialogControl {
  resend?: Extract<NotSentEntry, { name: Name }>;
}

/** A job's form, opened by its button or by the refused work that `?resend=n` names. */
export function useJobDialog<Name extends JobForm>(name: Name, agreement: Agreement) {
  const { shown, control, show } = useDialog();
  const entry = useResend();
  const [, setParams] = useSearchParams();
  const isOurs = (one: NotSentEntry): one is Extract<NotSentEntry, { name: Name }> =>
    one.name === name && 'agreementId' in one.input && one.input.agreementId === agreement.id;

  const resend = entry && isOurs(entry) ? entry : undefined;
  const dialog: JobDialog<Name> | null = resend
    ? { open: true, onClose: () => setParams({}, { replace: true }), resend }
    : shown && control;
  return { key: resend ? `resend-${resend.n}` : shown?.key, dialog, show: () => show() };
}
