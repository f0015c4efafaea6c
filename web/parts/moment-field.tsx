import type { Instant } from '../../shared/model/time';
import { TextField, type TextFieldProps } from '../ui/text-field';

/** A moment as a `datetime-local` input holds it, in the device's zone. Empty for none. */
export function typedMoment(at: Instant | string | null | undefined): string {
  if (!at) return '';
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const momentOf = (typed: string): Instant | null => (typed ? new Date(typed).getTime() : null);

export const MomentField = (props: TextFieldProps) => <TextField type="datetime-local" {...props} />;
