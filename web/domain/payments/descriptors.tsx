import { msg } from '../../../shared/values/words/message';
import type { Descriptors, NotSent } from '../../mutations/descriptor';
import { typedDollars } from '../../mutations/typed-text';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { onJob } from '../hires/descriptors';

const PaymentDialog = lazyNamed(() => import('./payment-dialog'), 'PaymentDialog');

const typed = ({ amount, method }: Pick<NotSent<'job.markPaid'>['input'], 'amount' | 'method'>) => ({
  [t('Amount')]: typedDollars(amount),
  [t('Method')]: termName('paymentMethod', method),
});

export const PAYMENT_DESCRIPTORS = {
  'payment.record': {
    label: msg('Record of a payment'),
    sent: msg('payment::Recorded'),
    failed: msg('Failed to record payment'),
    typed,
    form: onJob<NotSent<'payment.record'>>((dialog) => (
      <PaymentDialog {...dialog} refund={dialog.resend.input.refund === true} />
    )),
  },
  'payment.correct': {
    label: msg('Correcting a payment'),
    sent: msg('Payment corrected'),
    failed: msg('Failed to correct payment'),
    typed,
  },
  'payment.takeBack': {
    label: msg('Taking back a record of payment'),
    sent: msg('Record taken back'),
    failed: msg('Failed to take back record'),
  },
  'payment.confirm': {
    label: msg('Accepting a payment as right'),
    sent: msg('Payment accepted as right'),
    failed: msg('Failed to accept payment'),
  },
  'payment.contest': {
    label: msg('Contesting a payment'),
    sent: msg('Payment contested'),
    failed: msg('Failed to contest payment'),
    typed: ({ reason }) => ({ [t('Reason')]: reason }),
  },
  'payment.request': {
    label: msg('Request for payment'),
    sent: msg('Payment requested'),
    failed: msg('Failed to request payment'),
  },
  'payment.stopReminders': {
    label: msg('Stopping reminders'),
    sent: msg('Reminders stopped'),
    failed: msg('Failed to stop reminders'),
  },
  'job.markPaid': {
    label: msg('Payment mark'),
    sent: msg('Payment status updated'),
    failed: msg('Failed to update payment status'),
    typed,
  },
} satisfies Partial<Descriptors>;
