import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { JobMoney } from '../../../shared/domain/ledger/job-money';
import { amountInput, methodInput } from '../../../shared/domain/payments/on-money';
import { samePayment, vouchesFor } from '../../../shared/domain/payments/same-payment';
import { idsOf } from '../../../shared/kernel/fields';
import { typedMoney, type Cents } from '../../../shared/values/money/money';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { useNow, useSession } from '../../session/session';
import { ChoiceChips } from '../../ui/fields/radios';
import { Notice } from '../../ui/notice';
import { formatMoney } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';
import { jobInput, otherParty } from '../hires/job-parties';
import { momentLabel } from '../time/date-labels';
import { PaymentInputs } from './payment-inputs';
import { useJobMoney } from './use-job-money';

interface PaymentDialogProps extends ResendableDialog {
  agreement: AgreementView;
  /** The form starts with these. */
  amount?: Cents;
  method?: string;
  /** The doer handed money back. */
  refund?: boolean;
}

function PaymentForm({
  agreement,
  money,
  amount,
  method = '',
  refund = false,
  ...dialog
}: PaymentDialogProps & { money: JobMoney }) {
  const { userId } = useSession();
  const now = useNow();
  const name = firstNameOf(otherParty(agreement, userId));
  const due = refund
    ? Math.min(Math.max(0, -money.outstanding) || money.paidDirectly, money.paidDirectly)
    : money.requested || money.outstanding;
  const start = amount ?? due;
  const own = money.payments.filter((payment) => vouchesFor(payment, userId));
  const theirs = money.payments.filter((payment) => !own.includes(payment));

  function read(values: { amount: string; method: string }) {
    const record = {
      kind: refund ? 'direct-refund' : 'payment',
      amount: amountInput.safeParse(values.amount).data ?? 0,
      method: methodInput.safeParse(values.method).data ?? '',
      at: now,
    } as const;
    return { cents: record.amount, twin: samePayment(money, theirs, record) };
  }

  return (
    <WorkFormDialog
      {...dialog}
      name="payment.record"
      subject={[agreement.id, refund, amount, method].join(':')}
      about={agreement.task.title}
      title={refund ? t('Record a refund') : t('Record a payment')}
      description={t('No money moves here. {name} sees that you recorded it, and can contest it.', { name })}
      submitLabel={refund ? t('Record Refund') : t('Record Payment')}
      start={{ amount: start > 0 ? typedMoney(start) : '', method, which: 'same' }}
      inputFor={({ which, ...values }) => ({
        ...jobInput(agreement),
        ...values,
        paymentId: nanoid(),
        refund,
        besides: idsOf(which === 'another' && read(values).twin ? money.payments : own),
      })}
    >
      {({ field, values }) => {
        const { cents, twin } = read(values);
        const over = !refund && agreement.status !== 'called-off' ? cents - money.outstanding : 0;
        return (
          <>
            <PaymentInputs agreement={agreement} amount={field('amount')} method={field('method')} />
            {twin && (
              <ChoiceChips
                label={t('{name} recorded {amount} on {date}. Is this the same payment?', {
                  name,
                  amount: formatMoney(twin.amount),
                  date: momentLabel(twin.at, now),
                })}
                options={[
                  { value: 'same', label: t('The same one') },
                  { value: 'another', label: t('Another payment') },
                ]}
                {...field('which')}
              />
            )}
            {cents > 0 && over > 0 && !(twin && values.which === 'same') && (
              <Notice tone="warning">
                {t('With this, {amount} more than the total has been paid.', { amount: formatMoney(over) })}
              </Notice>
            )}
          </>
        );
      }}
    </WorkFormDialog>
  );
}

/** Records money that changed hands outside the marketplace. */
export function PaymentDialog(props: PaymentDialogProps) {
  // The form goes by the figures that it opened with, so a payment that arrives meanwhile counts as unseen.
  const money = useJobMoney(props.agreement);
  const [seen, setSeen] = useState(money);
  if (money && !seen) setSeen(money);
  return seen && <PaymentForm {...props} money={seen} />;
}
