import { LIMITS } from '../../../shared/values/input/limits';
import type { FieldProps } from '../../forms/use-form';
import { ChipGroup } from '../../ui/fields/chip-group';
import { TextArea, TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { usePaymentMethods } from './use-payment-methods';

/** Text rather than a number input, which would drop "1,250" or turn "2,4" into 24 before any rule saw it. */
export function MoneyField(props: TextFieldProps) {
  return (
    <TextField
      eager
      prefix={/\p{Sc}|usd/iu.test(props.value) ? undefined : '$'}
      inputMode="decimal"
      autoComplete="off"
      {...props}
    />
  );
}

export function PaymentFields({
  methods,
  terms,
}: {
  methods: FieldProps<string[]>;
  terms: FieldProps<string>;
}) {
  return (
    <>
      <ChipGroup
        label={t('Preferred payment methods')}
        options={usePaymentMethods()}
        addLabel={t('Another method')}
        {...methods}
      />
      <TextArea
        label={t('Payment terms')}
        placeholder={t('For example, due on completion')}
        rows={2}
        maxLength={LIMITS.paymentTerms}
        {...terms}
      />
    </>
  );
}

export function DepositField(field: FieldProps<string>) {
  return (
    <TextField
      eager
      label={t('noun::Deposit')}
      suffix="%"
      hint={t('Paid up front, as part of the total.')}
      inputMode="numeric"
      autoComplete="off"
      {...field}
    />
  );
}
