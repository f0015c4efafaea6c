import { Check } from 'lucide-react';
import type { BidView } from '../../../shared/domain/bids/bid';
import { useSession } from '../../session/session';
import type { Stored } from '../../replica/stored';
import { Badge } from '../../ui/badge';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { BidStatusBadge } from './bid-status-badge';
import { BidValidity } from './bid-validity';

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
