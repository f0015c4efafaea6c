import type { SyntheticEvent } from 'react';
import { YEARS } from '../../../shared/values/time/instant';
import { TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { HALF_TYPED, momentProblem, repeatedTimeNote } from './typed-moment';

/** Send its value through `momentInput`. A refusal of it is put in the words of this field. */
export function MomentField({ value, error, hint, ...field }: TextFieldProps) {
  const half = value === HALF_TYPED;

  // A half-typed date raises no change event.
  function check({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) {
    if (input.validity.badInput !== half) field.onChange(half ? input.value : HALF_TYPED);
  }

  return (
    <TextField
      eager
      {...field}
      type="datetime-local"
      max={`${YEARS.last}-12-31T23:59`}
      value={half ? '' : value}
      error={error && (momentProblem(value) ?? error)}
      hint={repeatedTimeNote(value) ?? hint}
      onKeyUp={check}
      onBlur={check}
    />
  );
}
