import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import type { FieldProps } from '../../forms/use-form';
import { ChoiceChips } from '../../ui/fields/radios';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { MoneyField } from '../money/money-fields';
import { usePaymentMethods } from '../money/use-payment-methods';

/** A space, which no method can be. */
const OTHER = ' ';

interface PaymentInputsProps {
  agreement: AgreementView;
  amount: FieldProps<string>;
  method: FieldProps<string>;
}

export function PaymentInputs({ agreement: { offer, task }, amount, method }: PaymentInputsProps) {
  const offered = [
    ...new Set([
      ...offer.preferredPaymentMethods,
      ...task.preferredPaymentMethods,
      ...usePaymentMethods().map(({ value }) => value),
    ]),
  ];
  const [typing, setTyping] = useState(method.value !== '' && !offered.includes(method.value));

  function choose(value: string) {
    setTyping(value === OTHER);
    method.onChange(value === OTHER ? '' : value);
  }

  return (
    <>
      <MoneyField label={t('Amount')} {...amount} />
      <ChoiceChips
        label={t('Payment method')}
        optional
        options={[
          ...offered.map((value) => ({ value, label: termName('paymentMethod', value) })),
          { value: OTHER, label: t('Other') },
        ]}
        value={typing ? OTHER : method.value}
        onChange={choose}
      />
      {typing && <TextField label={t('How it was paid')} maxLength={LIMITS.listEntry} {...method} />}
    </>
  );
}
