import { TextField, type TextFieldProps } from '../../ui/text-field';

/** Text rather than a number input, which would drop "1,250" or turn "2,4" into 24 before any rule saw it. */
export function MoneyField(props: TextFieldProps) {
  return (
    <TextField
      prefix={/\p{Sc}|usd/iu.test(props.value) ? undefined : '$'}
      inputMode="decimal"
      autoComplete="off"
      {...props}
    />
  );
}
