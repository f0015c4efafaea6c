import { LIMITS } from '../../shared/model/limits';
import { PAYMENT_METHODS } from '../../shared/money/payment';
import type { FieldProps } from '../data/use-form';
import { ChipGroup } from '../ui/chip-group';
import { TextArea } from '../ui/text-area';
import { TextField } from '../ui/text-field';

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
