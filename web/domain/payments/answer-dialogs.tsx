import { nanoid } from 'nanoid';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { JobPayment } from '../../../shared/domain/ledger/job-money';
import { LIMITS } from '../../../shared/values/input/limits';
import { typedMoney } from '../../../shared/values/money/money';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { TextArea } from '../../ui/fields/text-field';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { jobInput } from '../hires/job-parties';
import { PaymentInputs } from './payment-inputs';

interface AboutPayment extends DialogControl {
  agreement: AgreementView;
  payment: JobPayment;
}

export function CorrectDialog({ agreement, payment, ...control }: AboutPayment) {
  return (
    <WorkFormDialog
      {...control}
      name="payment.correct"
      subject={payment.id}
      about={agreement.task.title}
      title={t('Correct this payment')}
      description={t('The other party is told, and the history keeps what you recorded first.')}
      submitLabel={t('Save Correction')}
      start={{ amount: typedMoney(payment.amount), method: payment.method }}
      inputFor={(values) => ({
        ...jobInput(agreement),
        ...values,
        paymentId: payment.id,
        correctionId: nanoid(),
      })}
    >
      {({ field }) => (
        <PaymentInputs agreement={agreement} amount={field('amount')} method={field('method')} />
      )}
    </WorkFormDialog>
  );
}

export function ContestDialog({ agreement, payment, ...control }: AboutPayment) {
  return (
    <WorkFormDialog
      {...control}
      danger
      name="payment.contest"
      subject={payment.id}
      about={agreement.task.title}
      title={t('Contest this {amount}', { amount: formatMoney(payment.amount) })}
      description={t(
        'It will not count until you accept it, or the other party corrects it. They see what you write.',
      )}
      submitLabel={t('Contest')}
      start={{ reason: '' }}
      inputFor={({ reason }) => ({ ...jobInput(agreement), paymentId: payment.id, reason })}
    >
      {({ field }) => (
        <TextArea label={t('Reason')} rows={3} maxLength={LIMITS.reason} {...field('reason')} />
      )}
    </WorkFormDialog>
  );
}
