import { decimalMoney, type Cents } from '../../shared/money/money';

/** An amount as someone would have typed it: "150", "16.50". */
export const typedMoney = (cents: Cents) => decimalMoney(cents).replace(/\.00$/, '');

/** The form's own fields out of a refused entry's input, in which a number may stand for text. */
export function valuesIn<Values extends object>(blank: Values, input: object = {}): Partial<Values> {
  const own = Object.entries(input).filter(([name, value]) => name in blank && value != null);
  const typed = own.map(([name, value]: [string, unknown]) => [
    name,
    typeof value === 'number' ? String(value) : value,
  ]);
  return Object.fromEntries(typed) as Partial<Values>;
}
