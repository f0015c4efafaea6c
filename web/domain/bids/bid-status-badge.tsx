import type { Bid, BidStatus } from '../../../shared/domain/bids/bid';
import { hasExpired } from '../../../shared/domain/bids/shelf-life';
import { useNow } from '../../session/use-now';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';

const LOOKS: Record<BidStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'info' },
  accepted: { label: 'Accepted', tone: 'success' },
  rejected: { label: 'Rejected', tone: 'neutral' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
};

export function BidStatusBadge({ bid }: { bid: Pick<Bid, 'status' | 'rejectedBecause' | 'validUntil'> }) {
  const now = useNow();
  if (hasExpired(bid, now)) return <Badge>Expired</Badge>;
  if (bid.rejectedBecause === 'called-off') return <Badge>Called off</Badge>;
  const { label, tone } = LOOKS[bid.status];
  return <Badge tone={tone}>{label}</Badge>;
}
