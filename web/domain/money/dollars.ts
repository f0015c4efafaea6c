import { formatExactMoney } from '../../../shared/values/money/money';

/** An amount as REST gives it, such as "1250.50". */
export const dollars = (decimal: string) => formatExactMoney(Math.round(Number(decimal) * 100));
