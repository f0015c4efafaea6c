import type { SyntheticEvent } from 'react';
import type { FieldProps } from '../data/use-form';
import { useNow } from '../data/use-now';
import { FoldedFields } from './folded-fields';
import { MomentField, momentOf } from './moment-field';
import { momentLabel } from './moment-label';
import { HALF_TYPED } from './shelf-life';

type Field = FieldProps<string>;

function LimitField({ value, error, ...field }: Field & { label: string; hint: string }) {
  const half = value === HALF_TYPED;

  // A half-typed date raises no change event.
  function check({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) {
    if (input.validity.badInput !== half) field.onChange(half ? input.value : HALF_TYPED);
  }

  return (
    <MomentField
      {...field}
      optional
      max="2099-12-31T23:59"
      value={half ? '' : value}
      error={error && half ? 'Fill in both the date and the time, or clear the field.' : error}
      onKeyUp={check}
      onBlur={check}
    />
  );
}

/** An offer's two time limits, folded away. `shelfLifeInput` reads them. */
export function ShelfLifeFields({ sendBy, validUntil }: { sendBy: Field; validUntil: Field }) {
  const now = useNow();
  function glimpse(words: string, { value }: Field) {
    const at = momentOf(value);
    return !!at && `${words} ${momentLabel(at, now)}`;
  }
  return (
    <FoldedFields title="Time limits" filled={[glimpse('Send by', sendBy), glimpse('Until', validUntil)]}>
      <LimitField
        label="Send only if it arrives before"
        hint="If you have no signal until then, it comes back to you unsent."
        {...sendBy}
      />
      <LimitField label="Valid until" hint="After this, it can no longer be accepted." {...validUntil} />
    </FoldedFields>
  );
}
