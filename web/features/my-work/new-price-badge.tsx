import type { Agreement } from '../../../shared/domain/hires/agreement';
import { originalPrice } from '../../../shared/domain/hires/receipt';
import { formatMoney } from '../../../shared/values/money/money';
import { Badge } from '../../ui/badge';

/** A card shows the bid as it was accepted. This says what change orders have made of it. */
export function NewPriceBadge({ agreement }: { agreement: Agreement | undefined }) {
  if (!agreement || agreement.offer.amount === originalPrice(agreement)) return null;
  return <Badge tone="info">Price now {formatMoney(agreement.offer.amount)}</Badge>;
}
