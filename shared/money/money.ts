import { Problem } from '../input/reading';

/** Money is integer cents everywhere inside. */
export type Cents = number;

export const MAX_CENTS = 99_999_999_99;

const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.(\d*))?$/;

/** Reads dollars as people type them. What could mean two things is refused, never guessed or rounded. */
export function parseMoney(typed: string | number): Cents | Problem {
  const text = String(typed)
    .trim()
    .replace(/^(US)?\$\s*|\s*(\$|USD)$/gi, '');
  if (!text) return new Problem('Enter an amount in dollars, such as 150 or 1,250.50.');
  if (/^[-−]/.test(text)) return new Problem('The amount cannot be negative.');
  const [, dollars = '', cents = ''] = AMOUNT.exec(text) ?? [];
  if (!dollars && !cents) {
    return new Problem(
      /^[\d.,]*,[\d.,]*$/.test(text)
        ? 'Use a point for cents and commas only between thousands, as in 1,250.50.'
        : 'Write the amount in digits only, such as 150 or 1,250.50.',
    );
  }
  if (cents.length > 2) return new Problem('The amount can have at most two digits after the point.');
  const total = Number(dollars.replaceAll(',', '')) * 100 + Number(cents.padEnd(2, '0'));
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
