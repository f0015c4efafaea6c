import { cleanValue } from './clean';

/**
 * A number in decimal digits, perhaps followed by its unit. Anything else is NaN, where `Number` would read
 * nothing as 0, `0x10` as 16 and `1e1` as 10.
 */
export function readNumber(typed: string | number, unit?: RegExp): number {
  const [, digits, rest = ''] = /^\+?(-?(?:\d+\.?\d*|\.\d+)) ?(.*)$/.exec(cleanValue(typed)) ?? [];
  return !rest || unit?.exec(rest)?.[0] === rest ? Number(digits) : NaN;
}
