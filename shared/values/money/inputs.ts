import * as z from 'zod/mini';
import { cleanValue } from '../input/clean';
import { line, listOf, paragraphs, Problem, reading } from '../input/fields';
import { LIMITS } from '../input/limits';
import { readNumber } from '../input/number';
import type { Cents } from './money';
import { parseMoney } from './parse-money';

function numberOrText(label: string) {
  return z.union([z.string(), z.number()], {
    error: ({ input }) => (input == null ? `${label} is required.` : `${label} must be a number or text.`),
  });
}

/** Dollars, as a number or as typed, read into cents. */
export function money(label: string, least: Cents, tooSmall: string) {
  return reading(numberOrText(label), (typed): Cents | Problem => {
    const cents = parseMoney(typed);
    return cents instanceof Problem || cents >= least ? cents : new Problem(tooSmall);
  });
}

/** Dollars where nothing typed means none. */
export function optionalMoney(label: string) {
  return reading(numberOrText(label), (typed) => (cleanValue(typed) ? parseMoney(typed) : 0));
}

export const paymentMethods = listOf(
  'Payment methods',
  line('A payment method', { max: LIMITS.listEntry, optional: true }),
  LIMITS.listLength,
);

export const paymentTerms = paragraphs('Payment terms', { max: LIMITS.paymentTerms, optional: true });

export const depositPercentage = reading(numberOrText('Deposit'), (typed): number | Problem => {
  const text = cleanValue(typed);
  if (!text) return 0;
  if (/\p{Sc}|usd|dollar/iu.test(text))
    return new Problem('Deposit is a percentage of the total, not an amount. Write 25 for a quarter.');
  const percent = readNumber(text, /%|per ?cent|pct/i);
  if (Number.isNaN(percent))
    return new Problem('Deposit must be a whole percentage in digits, such as 50 for half.');
  if (percent < 0 || percent > 100) return new Problem('Deposit must be from 0 to 100 percent.');
  return Number.isInteger(percent)
    ? percent
    : new Problem('Deposit must be a whole percentage, such as 10 or 25.');
});

const PER_HOUR = / ?(?:(?:\/ ?|per |an |por |la )?(?:hour|hora|hr|h)\.?|hourly|p\/?h)$/i;
const PER_OTHER = /(?:\/ ?|per |an? )[a-z]|daily|weekly|monthly|each|flat/i;

export const hourlyRate = reading(numberOrText('Rate'), (typed): Cents | Problem => {
  const amount = cleanValue(typed).replace(PER_HOUR, '');
  if (PER_OTHER.test(amount)) return new Problem('The rate must be for one hour, such as 45.');
  return parseMoney(amount) || new Problem('The rate must be more than $0.');
});
