import { LIMITS } from '../../../shared/values/input/limits';
import { PAYMENT_METHODS } from '../../../shared/values/money/payment';
import { ChipGroup } from '../../ui/chip-group';
import { TextArea } from '../../ui/text-area';
import { TextField } from '../../ui/text-field';
import type { FieldProps } from '../../forms/use-form';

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
        label="Preferred payment methods"
        options={PAYMENT_METHODS}
        addLabel="Another method"
        {...methods}
      />
      <TextArea
        label="Payment terms"
        placeholder="For example, due on completion"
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
      label="Deposit"
      suffix="%"
      hint="Paid up front, as part of the total."
      inputMode="numeric"
      autoComplete="off"
      {...field}
    />
  );
}
