import { Check } from 'lucide-react';
import type { BidView } from '../../../shared/bids/bid';
import { useSession } from '../../data/session';
import { BidStatusBadge } from '../../parts/bid-status-badge';
import { BidValidity } from '../../parts/bid-validity';
import { WaitingBadge } from '../../parts/waiting-badge';
import type { Stored } from '../../store/stored';
import { Badge } from '../../ui/badge';

/** A bid's status, and whether the server has it. */
export function BidBadges({ row: { view: bid, waiting } }: { row: Stored<BidView> }) {
  const { userId } = useSession();
  return (
    <>
      <BidStatusBadge bid={bid} />
      {waiting !== undefined && <WaitingBadge />}
      {waiting === undefined && bid.status === 'pending' && bid.doerId === userId && (
        <Badge tone="success" icon={Check}>
          Sent
        </Badge>
      )}
      <BidValidity bid={bid} />
    </>
  );
}
