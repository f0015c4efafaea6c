import { totalOf } from '../../../shared/bids/bid';
import { LIMITS } from '../../../shared/model/limits';
import { formatMoney } from '../../../shared/money/money';
import { PAYMENT_METHODS } from '../../../shared/money/payment';
import { typedMoney } from '../../../shared/money/typed-money';
import type { AgreementView } from '../../../shared/tasks/agreement';
import { jobInput } from '../../parts/job-parties';
import { MoneyField } from '../../parts/money-field';
import type { DialogControl } from '../../parts/use-dialog';
import { WorkFormDialog } from '../../parts/work-form-dialog';
import { ChoiceChips } from '../../ui/choice-chips';
import { TextField } from '../../ui/text-field';

const OTHER = 'Other';

export function PaidDialog({ agreement, ...control }: DialogControl & { agreement: AgreementView }) {
  const preferred = [...agreement.offer.preferredPaymentMethods, ...agreement.task.preferredPaymentMethods];
  return (
    <WorkFormDialog
      {...control}
      name="job.markPaid"
      subject={agreement.id}
      about={agreement.task.title}
      title="Mark this job as paid"
      description="No money moves here. The receipt shows it as your word, and either of you can undo it."
      submitLabel="Mark as Paid"
      start={{ amount: typedMoney(totalOf(agreement.offer)), chosen: '', method: '' }}
      workFor={({ amount, chosen, method }) => ({
        name: 'job.markPaid',
        input: { ...jobInput(agreement), amount, method: chosen === OTHER ? method : chosen },
      })}
    >
      {({ field, values }) => (
        <>
          <MoneyField
            label="Amount paid"
            hint={
              agreement.paid
                ? `In all, with the ${formatMoney(agreement.paid.amount)} that was paid before.`
                : undefined
            }
            {...field('amount')}
          />
          <ChoiceChips
            label="Payment method"
            optional
            options={[...new Set([...preferred, ...PAYMENT_METHODS, OTHER])]}
            {...field('chosen')}
          />
          {values.chosen === OTHER && (
            <TextField label="How it was paid" maxLength={LIMITS.listEntry} {...field('method')} />
          )}
        </>
      )}
    </WorkFormDialog>
  );
}
