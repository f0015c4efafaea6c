import { ArrowLeftRight, Check, Timer } from 'lucide-react';
import { sideOf, type Bid, type BidStatus, type BidView } from '../../../shared/domain/bids/bid';
import { hasExpired, openCounter } from '../../../shared/domain/bids/shelf-life';
import { msg, type Message } from '../../../shared/values/words/message';
import { WaitingBadge } from '../../mutations/waiting-badge';
import type { Stored } from '../../replica/stored';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/look/tone';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { TakesCardsBadge } from '../card-payments/card-badges';
import { LicenseBadges } from '../licenses/license-list';
import { momentLabel } from '../time/date-labels';

const LOOKS: Record<BidStatus, { label: Message; tone: Tone }> = {
  pending: { label: msg('bid::Pending'), tone: 'info' },
  accepted: { label: msg('bid::Accepted'), tone: 'success' },
  rejected: { label: msg('bid::Rejected'), tone: 'neutral' },
  withdrawn: { label: msg('bid::Withdrawn'), tone: 'neutral' },
};

export function BidStatusBadge({ bid }: { bid: Pick<Bid, 'status' | 'rejectedBecause' | 'validUntil'> }) {
  const now = useNow();
  if (hasExpired(bid, now)) return <Badge>{t('bid::Expired')}</Badge>;
  if (bid.rejectedBecause === 'called-off') return <Badge>{t('bid::Called off')}</Badge>;
  const { label, tone } = LOOKS[bid.status];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

/** How long a pending bid stands, or when it ran out. */
export function BidValidity({ bid }: { bid: Bid }) {
  const now = useNow();
  const expired = hasExpired(bid, now);
  if (bid.validUntil === null || (bid.status !== 'pending' && !expired)) return null;
  const date = momentLabel(bid.validUntil, now);
  return (
    <Badge icon={Timer}>{expired ? t('Ran out {date}', { date }) : t('Valid until {date}', { date })}</Badge>
  );
}

export function CounterBadge({ bid }: { bid: Bid }) {
  const { userId } = useSession();
  const counter = openCounter(bid, useNow());
  if (!counter) return null;
  const mine = counter.by === sideOf(bid, userId);
  const price = formatMoney(counter.amount);
  return (
    <Badge tone={mine ? 'neutral' : 'accent'} icon={ArrowLeftRight}>
      {mine ? t('You countered: {price}', { price }) : t('Counter-offer to answer: {price}', { price })}
    </Badge>
  );
}

/** A bid's status, and whether the server has it. */
export function BidBadges({ row: { view: bid, waiting } }: { row: Stored<BidView> }) {
  const { userId } = useSession();
  return (
    <>
      <BidStatusBadge bid={bid} />
      {waiting !== undefined && <WaitingBadge />}
      {waiting === undefined && bid.status === 'pending' && bid.doerId === userId && (
        <Badge tone="success" icon={Check}>
          {t('bid::Sent')}
        </Badge>
      )}
      <BidValidity bid={bid} />
      <TakesCardsBadge doer={bid.doer} />
      <LicenseBadges doer={bid.doer} />
    </>
  );
}
