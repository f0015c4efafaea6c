import { anyWordFor } from '../input/any-language';
import { cleanValue } from '../input/clean';
import { Problem } from '../input/fields';
import { phrase } from '../words/phrase';
import { MAX_CENTS, type Cents } from './money';

const DOLLARS = new RegExp(
  String.raw`^(?:usd? ?\$?|\$(?: ?usd?)?) ?|(?: ?\$)? ?(?:\$|usd|(?:us )?${anyWordFor('dollars')})$`,
  'g',
);
/** "100 200" may be a range, so a space parts thousands only where it cannot be. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|(?:[1-9]|[1-9]\d{1,2}(?= 0))(?: \d{3})+)?(?:\.(\d*))?( ?k)?$/;

const OTHER_CURRENCY = new RegExp(
  String.raw`(?![$¢])\p{Sc}|[a-z]\$|(?<![a-z])(?:eur|gbp|cad|aud|mxn|${anyWordFor('foreignMoney')})`,
  'u',
);
const RANGE = new RegExp(String.raw`[\dk] ?(?:\p{Pd}|${anyWordFor('range')}) ?\$?\d`, 'u');
const RATE = new RegExp(
  String.raw`\d.*(?:(?:\/ ?|${anyWordFor('per')} )\p{L}|${anyWordFor('periodic')}|hourly|each)`,
  'u',
);

const NOT_DIGITS = new Problem(phrase('money.not-digits'));

/** The first that fits says why something is not an amount. */
const CAUSES = [
  [/^$/, phrase('money.empty')],
  [/^[\p{Pd}−]/u, phrase('money.negative')],
  [/^[\d. ]*[, ][\d., ]*k?$/, phrase('money.separators')],
  [OTHER_CURRENCY, phrase('money.other-currency')],
  [RANGE, phrase('money.range')],
  [RATE, phrase('money.rate')],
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
  if (fraction.length > places) return new Problem(phrase('money.decimals'));
  const total = Number(dollars.replace(/\D/g, '') + fraction.padEnd(places, '0'));
  return total > MAX_CENTS ? new Problem(phrase('money.too-much', { max: { cents: MAX_CENTS } })) : total;
}
