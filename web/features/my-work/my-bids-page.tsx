import { Gavel } from 'lucide-react';
import { useFirstSync } from '../../session/use-first-sync';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { SkeletonList } from '../../ui/skeleton';
import { Invitations } from './invitations';
import { BidCards, BrowseLink, useMyBids } from './my-bids';

export function MyBidsPage() {
  const bids = useMyBids();
  const arriving = useFirstSync();
  return (
    <Page title="My Bids" width="medium" subtitle={bids && `${bids.length.toLocaleString('en-US')} total`}>
      <Invitations />
      {bids?.length ? (
        <div>
          <BidCards rows={bids} />
        </div>
      ) : !bids || arriving ? (
        <SkeletonList />
      ) : (
        <EmptyState
          icon={Gavel}
          title="No bids yet."
          text="Find a task near you and name your price."
          action={<BrowseLink />}
        />
      )}
    </Page>
  );
}
