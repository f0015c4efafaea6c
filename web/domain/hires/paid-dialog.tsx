import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { typedMoney } from '../../../shared/values/money/money';
import { PAYMENT_METHODS } from '../../../shared/values/money/payment';
import { msg } from '../../../shared/values/words/message';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { ChoiceChips } from '../../ui/radios';
import { TextField } from '../../ui/text-field';
import type { DialogControl } from '../../ui/use-dialog';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { MoneyField } from '../money/money-fields';
import { jobInput } from './job-parties';

/** Its id is the value that drafts hold. */
const OTHER = msg('Other');

export function PaidDialog({ agreement, ...control }: DialogControl & { agreement: AgreementView }) {
  const preferred = [...agreement.offer.preferredPaymentMethods, ...agreement.task.preferredPaymentMethods];
  return (
    <WorkFormDialog
      {...control}
      name="job.markPaid"
      subject={agreement.id}
      about={agreement.task.title}
      title={t('Mark this job as paid')}
      description={t(
        'No money moves here. The receipt shows it as your word, and either of you can undo it.',
      )}
      submitLabel={t('Mark as Paid')}
      start={{ amount: typedMoney(totalOf(agreement.offer)), chosen: '', method: '' }}
      inputFor={({ amount, chosen, method }) => ({
        ...jobInput(agreement),
        amount,
        method: chosen === OTHER.id ? method : chosen,
      })}
    >
      {({ field, values }) => (
        <>
          <MoneyField
            label={t('Amount paid')}
            hint={
              agreement.paid
                ? t('In all, with the {amount} that was paid before.', {
                    amount: formatMoney(agreement.paid.amount),
                  })
                : undefined
            }
            {...field('amount')}
          />
          <ChoiceChips
            label={t('Payment method')}
            optional
            options={[...new Set([...preferred, ...PAYMENT_METHODS.labels, OTHER.id])].map((value) => ({
              value,
              label: value === OTHER.id ? t(OTHER) : termName('paymentMethod', value),
            }))}
            {...field('chosen')}
          />
          {values.chosen === OTHER.id && (
            <TextField label={t('How it was paid')} maxLength={LIMITS.listEntry} {...field('method')} />
          )}
        </>
      )}
    </WorkFormDialog>
  );
}
