import { cleanValue } from '../input/clean';
import { Problem } from '../input/fields';

/** Money is integer cents everywhere inside. */
export type Cents = number;

export const MAX_CENTS = 99_999_999_99;

const DOLLARS =
  /^(?:usd? ?\$?|\$(?: ?usd?)?) ?|(?: ?\$)? ?(?:\$|usd|(?:us )?(?:dollars?|d[oó]lar(?:es)?)|bucks?)$/g;
/** "100 200" may be a range, so a space parts thousands only where it cannot be. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|(?:[1-9]|[1-9]\d{1,2}(?= 0))(?: \d{3})+)?(?:\.(\d*))?( ?k)?$/;

const NOT_DIGITS = new Problem('Write the amount in digits only, such as 150 or 1,250.50.');

/** The first that fits says why something is not an amount. */
const CAUSES = [
  [/^$/, 'Enter an amount in dollars, such as 150 or 1,250.50.'],
  [/^[\p{Pd}−]/u, 'The amount cannot be negative.'],
  [/^[\d. ]*[, ][\d., ]*k?$/, 'Use a point for cents and commas only between thousands, as in 1,250.50.'],
  [
    /(?![$¢])\p{Sc}|[a-z]\$|(?<![a-z])(?:eur|gbp|cad|aud|mxn|peso|pound)/u,
    'The amount must be in US dollars.',
  ],
  [/[\dk] ?(?:\p{Pd}|to|or) ?\$?\d/u, 'Give one amount, not a range.'],
  [/\d.*(?:(?:\/ ?|per |an? )[a-z]|hourly|each)/, 'Give the amount for the whole job, not a rate.'],
] as const;

/** Far longer than any amount, and short enough for any pattern to be quick. */
const LONGEST = 60;

/** Reads dollars as people type them. What could mean two things is refused, never guessed or rounded. */
export function parseMoney(typed: string | number): Cents | Problem {
  const whole = cleanValue(typed).toLowerCase();
  if (whole.length > LONGEST) return NOT_DIGITS;
  const text = whole.replace(DOLLARS, '');
  const [, dollars = '', fraction = '', thousands] = AMOUNT.exec(text) ?? [];
  if (!dollars && !fraction) {
    const cause = CAUSES.find(([pattern]) => pattern.test(text));
    return cause ? new Problem(cause[1]) : NOT_DIGITS;
  }
  const places = thousands ? 5 : 2;
  if (fraction.length > places) return new Problem('The amount can have at most two digits after the point.');
  const total = Number(dollars.replace(/\D/g, '') + fraction.padEnd(places, '0'));
  return total > MAX_CENTS ? new Problem(`The amount can be at most ${formatMoney(MAX_CENTS)}.`) : total;
}

/** "1250.50" */
export function decimalMoney(cents: Cents): string {
  return `${Math.trunc(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}

/** "$1,250.50", and "$1,250.00" */
export function formatExactMoney(cents: Cents): string {
  return `$${decimalMoney(cents).replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** "$1,250.50", but "$1,250" */
export function formatMoney(cents: Cents): string {
  return formatExactMoney(cents).replace(/\.00$/, '');
}

/** "+$66.50", "−$20.00" */
export const formatDifference = (cents: Cents) =>
  cents ? `${cents < 0 ? '−' : '+'}${formatExactMoney(Math.abs(cents))}` : 'Same price';

/** Rounds half up to the cent. The percentage may have two decimals. */
export function percentOf(cents: Cents, percent: number): Cents {
  return Math.floor((cents * Math.round(percent * 100) + 5000) / 10_000);
}

export function splitFee(amount: Cents, feePercent: number): { fee: Cents; receives: Cents } {
  const fee = percentOf(amount, feePercent);
  return { fee, receives: amount - fee };
}

/** An amount as someone would have typed it: "150", "16.50". */
export const typedMoney = (cents: Cents) => decimalMoney(cents).replace(/\.00$/, '');
