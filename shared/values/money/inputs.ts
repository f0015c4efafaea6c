import * as z from 'zod/mini';
import { cleanValue } from '../input/clean';
import { issue, line, listOf, paragraphs, Problem, reading, required } from '../input/fields';
import { LIMITS } from '../input/limits';
import { readNumber } from '../input/number';
import { phrase, type Phrase, type Said } from '../words/phrase';
import type { Cents } from './money';
import { parseMoney } from './parse-money';

function numberOrText(label: Said) {
  return z.union([z.string(), z.number()], {
    error: ({ input }) =>
      issue(input == null ? required(label) : phrase('input.not-number-or-text', { field: label })),
  });
}

/** Dollars, as a number or as typed, read into cents. */
export function money(label: Said, least: Cents, tooSmall: Phrase) {
  return reading(numberOrText(label), (typed): Cents | Problem => {
    const cents = parseMoney(typed);
    return cents instanceof Problem || cents >= least ? cents : new Problem(tooSmall);
  });
}

/** Dollars where nothing typed means none. */
export function optionalMoney(label: Said) {
  return reading(numberOrText(label), (typed) => (cleanValue(typed) ? parseMoney(typed) : 0));
}

export const paymentMethods = listOf(
  phrase('field.payment-methods'),
  line(phrase('field.a-payment-method'), { max: LIMITS.listEntry, optional: true }),
  LIMITS.listLength,
);

export const paymentTerms = paragraphs(phrase('field.payment-terms'), {
  max: LIMITS.paymentTerms,
  optional: true,
});

export const depositPercentage = reading(numberOrText(phrase('field.deposit')), (typed): number | Problem => {
  const text = cleanValue(typed);
  if (!text) return 0;
  if (/\p{Sc}|usd|dollar/iu.test(text)) return new Problem(phrase('money.deposit-is-amount'));
  const percent = readNumber(text, /%|per ?cent|pct/i);
  if (Number.isNaN(percent)) return new Problem(phrase('money.deposit-not-digits'));
  if (percent < 0 || percent > 100) return new Problem(phrase('money.deposit-range'));
  return Number.isInteger(percent) ? percent : new Problem(phrase('money.deposit-not-whole'));
});

const PER_HOUR = / ?(?:(?:\/ ?|per |an |por |la )?(?:hour|hora|hr|h)\.?|hourly|p\/?h)$/i;
const PER_OTHER = /(?:\/ ?|per |an? )[a-z]|daily|weekly|monthly|each|flat/i;

export const hourlyRate = reading(numberOrText(phrase('field.rate')), (typed): Cents | Problem => {
  const amount = cleanValue(typed).replace(PER_HOUR, '');
  if (PER_OTHER.test(amount)) return new Problem(phrase('money.rate-not-hourly'));
  return parseMoney(amount) || new Problem(phrase('money.rate-zero'));
});
