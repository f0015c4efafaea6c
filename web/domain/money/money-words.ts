import { formatExactMoney } from '../../words/formats';

/** An amount as REST gives it, such as "1250.50". */
export const centsOf = (decimal: string) => Math.round(Number(decimal) * 100);

export const dollars = (decimal: string) => formatExactMoney(centsOf(decimal));
