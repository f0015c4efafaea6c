import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { cleanValue } from '../input/clean';
import { Problem } from '../input/fields';

const invalid = (cause = '') =>
  new Problem(`Please enter a valid phone number (e.g., +1 555-123-4567 or 555-123-4567). ${cause}`.trim());

const ABROAD = 'For another country, start with + and its code.';
const EXTENSION = /\d{4}\W*(?:x|ext\w*|#|,|;)\W*\d{1,6}\W?$/i;

/**
 * A phone number as E.164. One without a plus is a US number. A US number need not be in use, so that 555 numbers
 * pass.
 */
export function parsePhone(typed: string): string | Problem {
  const text = cleanValue(typed).replace(/^tel:/i, '');
  if (!text) return '';
  if (EXTENSION.test(text.slice(-30)))
    return invalid('Leave out the extension, since a text cannot reach one.');
  const compact = text.replace(/[ \p{Pd}−()[\]./·]/gu, '');
  if (!/^\+?\d+$/.test(compact)) return invalid('Give the number alone, with no words or commas.');
  if (compact.length > 17) return invalid('This has too many digits.');

  const number = parsePhoneNumberFromString(compact, 'US');
  if (/^\+[^1]/.test(compact))
    return number?.isValid() ? number.number : invalid('The country with that code has no such number.');
  const national = compact.replace(/^\+1|^1(?=\d{10})/, '');
  if (national.length !== 10)
    return invalid(`A US number has 10 digits, and this has ${national.length}. ${ABROAD}`);
  return /^[2-9]/.test(national) && number?.isPossible()
    ? number.number
    : invalid(`No US area code starts with ${national.charAt(0)}. ${ABROAD}`);
}

/** "(415) 555-0132". A number from another country stays as it is stored. */
export const formatPhone = (phone: string) => phone.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
