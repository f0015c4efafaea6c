import type { Agreement } from '../../../shared/domain/hires/agreement';
import type { Cents } from '../../../shared/values/money/money';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';

/** "Paid", or what was paid when that is not the whole total. */
export function paidWords(
  { paid, total }: { paid: Agreement['paid']; total: Cents },
  outstanding: Cents,
): string {
  if (!paid) return t('Not marked as paid');
  if (paid.amount === total) return t('Paid');
  const rest = formatMoney(Math.abs(outstanding));
  const amount = formatMoney(paid.amount);
  if (!outstanding) return t('{amount} paid', { amount });
  return outstanding > 0
    ? t('{amount} paid, {rest} to pay', { amount, rest })
    : t('{amount} paid, {rest} too much', { amount, rest });
}
