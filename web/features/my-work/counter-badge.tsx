import { ArrowLeftRight } from 'lucide-react';
import type { Bid } from '../../../shared/domain/bids/bid';
import { openCounter, sideOf } from '../../../shared/domain/bids/open-counter';
import { formatMoney } from '../../../shared/values/money/money';
import { useSession } from '../../session/session';
import { useNow } from '../../session/use-now';
import { Badge } from '../../ui/badge';

export function CounterBadge({ bid }: { bid: Bid }) {
  const { userId } = useSession();
  const counter = openCounter(bid, useNow());
  if (!counter) return null;
  const mine = counter.by === sideOf(bid, userId);
  return (
    <Badge tone={mine ? 'neutral' : 'accent'} icon={ArrowLeftRight}>
      {mine ? 'You countered' : 'Counter-offer to answer'}: {formatMoney(counter.amount)}
    </Badge>
  );
}
