import { originalPrice } from '../../../shared/jobs/receipt';
import { formatMoney } from '../../../shared/money/money';
import type { Agreement } from '../../../shared/tasks/agreement';
import { Badge } from '../../ui/badge';

/** A card shows the bid as it was accepted. This says what change orders have made of it. */
export function NewPriceBadge({ agreement }: { agreement: Agreement | undefined }) {
  if (!agreement || agreement.offer.amount === originalPrice(agreement)) return null;
  return <Badge tone="info">Price now {formatMoney(agreement.offer.amount)}</Badge>;
}
