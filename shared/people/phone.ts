import { Problem } from '../input/reading';

const INVALID = new Problem('Please enter a valid phone number (e.g., +1 555-123-4567 or 555-123-4567).');

/** Ten to fifteen digits with any punctuation, as E.164. Ten digits without a plus are a US number. */
export function parsePhone(typed: string): string | Problem {
  const compact = typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}()./]/gu, '');
  if (!compact) return '';
  if (/^\d{10}$/.test(compact)) return `+1${compact}`;
  const digits = /^\+?([1-9]\d{9,14})$/.exec(compact)?.[1];
  return digits && (!digits.startsWith('1') || digits.length === 11) ? `+${digits}` : INVALID;
}

/** "(415) 555-0132". A number from another country stays as it is stored. */
export const formatPhone = (phone: string) => phone.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
