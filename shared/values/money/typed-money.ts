import { decimalMoney, type Cents } from './money';

/** An amount as someone would have typed it: "150", "16.50". */
export const typedMoney = (cents: Cents) => decimalMoney(cents).replace(/\.00$/, '');
