import { Gavel } from 'lucide-react';
import { isLive, type BidView } from '../../../shared/bids/bid';
import { fullName } from '../../../shared/people/profile';
import type { Task } from '../../../shared/tasks/task';
import { useNow } from '../../data/use-now';
import { AcceptBidButton } from '../../parts/accept-bid-button';
import { BidStatusBadge } from '../../parts/bid-status-badge';
import { PersonLine } from '../../parts/person-line';
import { threadPath } from '../../parts/thread-path';
import { postedLabel } from '../../parts/time-labels';
import type { Stored } from '../../store/stored';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Disclosure } from '../../ui/disclosure';
import { EmptyState } from '../../ui/empty-state';
import { Section } from '../../ui/section';
import { OfferDetails, OfferPrice } from './offer-details';

function ReceivedBid({ task, bid }: { task: Task; bid: BidView }) {
  const now = useNow();
  return (
    <Card as="article" aria-label={`Bid from ${fullName(bid.doer)}`} className="flex flex-col gap-3">
      <div className="flex items-start justify-between gap-4">
        <PersonLine person={bid.doer} />
        <OfferPrice offer={bid} />
      </div>
      <div className="flex items-center gap-2 text-sm text-muted">
        <BidStatusBadge bid={bid} />
        {postedLabel(bid.createdAt, now)}
      </div>
      <OfferDetails offer={bid} />
      <div className="mt-1 flex flex-wrap gap-2 max-sm:*:grow">
        <AcceptBidButton task={task} bid={bid} />
        <ButtonLink variant="secondary" size="sm" to={threadPath(bid.doerId, task.id)}>
          Message Bidder
        </ButtonLink>
      </div>
    </Card>
  );
}

export function ReceivedBids({ task, bids }: { task: Task; bids: Stored<BidView>[] }) {
  // Oldest first, so that a new bid does not push another Accept button under the creator's finger.
  const views = bids.map(({ view }) => view).reverse();
  const live = views.filter(isLive);
  const ended = views.filter((bid) => !isLive(bid));
  const cards = (list: BidView[]) => list.map((bid) => <ReceivedBid key={bid.id} task={task} bid={bid} />);
  const open = task.status === 'open';
  if (!open && !bids.length) return null;

  return (
    <Section title={open && live.length ? `Bids (${live.length})` : 'Bids'}>
      {cards(live)}
      {open && !live.length && (
        <EmptyState
          level={3}
          icon={Gavel}
          title="No bids to choose from yet"
          text="They appear here as doers place them."
          className="py-4 sm:py-6"
        />
      )}
      {ended.length > 0 && (
        <Disclosure title="Rejected and withdrawn" summary={ended.length}>
          <div className="flex flex-col gap-4">{cards(ended)}</div>
        </Disclosure>
      )}
    </Section>
  );
}
