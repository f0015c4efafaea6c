import { formatExactMoney } from '../../words/formats';
import { t } from '../../words/t';

/** An amount as REST gives it, such as "1250.50". */
export const dollars = (decimal: string) => formatExactMoney(Math.round(Number(decimal) * 100));

/** What it costs, in one or two sentences. The fee is undefined on a device that has not heard it yet. */
export function feeWords(feePercent: number | undefined): string {
  if (feePercent === 0)
    return t('There are no fees at all: not to join, post or bid, and not on the work you win.');
  const free = t('There are no fees to join, post or bid.');
  const onWork =
    feePercent === undefined
      ? t('Any fee on work that you win is shown before you bid.')
      : t('Doers pay {percent}% of the price of work that they win and complete.', { percent: feePercent });
  return `${free} ${onWork}`;
}
