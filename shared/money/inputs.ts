import * as z from 'zod/mini';
import { Problem, reading } from '../input/reading';
import { line, listOf, paragraphs } from '../input/text';
import { LIMITS } from '../model/limits';
import { parseMoney, type Cents } from './money';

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
  return reading(numberOrText(label), (typed) => (String(typed).trim() ? parseMoney(typed) : 0));
}

export const paymentMethods = listOf(
  'Payment methods',
  line('A payment method', { max: LIMITS.listEntry, optional: true }),
  LIMITS.listLength,
);

export const paymentTerms = paragraphs('Payment terms', { max: LIMITS.paymentTerms, optional: true });

export const depositPercentage = reading(numberOrText('Deposit'), (typed): number | Problem => {
  const percent = Number.parseInt(String(typed), 10) || 0;
  return percent >= 0 && percent <= 100 ? percent : new Problem('Deposit must be from 0 to 100 percent.');
});

export const hourlyRate = money('Rate', 1, 'The rate must be more than $0.');
