import type { Change } from './change';

export type RefusalCode = 'invalid' | 'forbidden' | 'not-found' | 'conflict' | 'terms-changed' | 'failed';

export interface Refusal {
  code: RefusalCode;
  message: string;
  /** With `invalid`: a message for each bad field. */
  fields?: Record<string, string>;
  /** With `terms-changed`: what changed, and the input fields that would agree to it. */
  changes?: Change[];
  confirmWith?: Record<string, number | string>;
}

export interface Refused {
  refusal: Refusal;
}

export function refuse(code: RefusalCode, message: string): Refused {
  return { refusal: { code, message } };
}

export function invalid(fields: Record<string, string>): Refused {
  return { refusal: { code: 'invalid', message: Object.values(fields).join(' '), fields } };
}

export function termsChanged(
  message: string,
  changes: Change[],
  confirmWith: Refusal['confirmWith'],
): Refused {
  return { refusal: { code: 'terms-changed', message, changes, confirmWith } };
}

export function isRefused<T extends object>(outcome: T | Refused): outcome is Refused {
  return 'refusal' in outcome;
}
