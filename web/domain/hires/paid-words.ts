import type { Agreement } from '../../../shared/domain/hires/agreement';
import { formatMoney, type Cents } from '../../../shared/values/money/money';
import { t } from '../../words/t';

/** "Paid", or what was paid when that is not the whole total. */
export function paidWords(
  { paid, total }: { paid: Agreement['paid']; total: Cents },
  outstanding: Cents,
): string {
  if (!paid) return t('Not marked as paid');
  if (paid.amount === total) return t('Paid');
  const rest = formatMoney(Math.abs(outstanding));
  return `${formatMoney(paid.amount)} paid${outstanding ? `, ${rest} ${outstanding > 0 ? 'to pay' : 'too much'}` : ''}`;
}
