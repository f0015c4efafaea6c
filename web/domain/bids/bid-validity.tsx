import { Timer } from 'lucide-react';
import type { Bid } from '../../../shared/domain/bids/bid';
import { hasExpired } from '../../../shared/domain/bids/shelf-life';
import { useNow } from '../../session/use-now';
import { Badge } from '../../ui/badge';
import { momentLabel } from '../time/moment-label';

/** How long a pending bid stands, or when it ran out. */
export function BidValidity({ bid }: { bid: Bid }) {
  const now = useNow();
  const expired = hasExpired(bid, now);
  if (bid.validUntil === null || (bid.status !== 'pending' && !expired)) return null;
  return (
    <Badge icon={Timer}>
      {expired ? 'Ran out' : 'Valid until'} {momentLabel(bid.validUntil, now)}
    </Badge>
  );
}
