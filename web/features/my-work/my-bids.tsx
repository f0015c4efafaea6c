import { CircleSlash, Gavel, Handshake, Undo2 } from 'lucide-react';
import type { BidStatus } from '../../../shared/domain/bids/bid';
import { hasBlocked } from '../../../shared/domain/people/profile';
import { useMe } from '../../session/session';
import { useQuery } from '../../queries/use-query';
import { newestFirst } from '../../queries/rows';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Invitations } from './invitations';
import { MyBidCard, readMyBid } from './my-bid-card';
import { PagedCards } from './paged-cards';
import { StatusTabs, type StatusGroup } from './status-tabs';

export function BrowseLink() {
  return (
    <ButtonLink variant="secondary" to="/browse">
      Browse Tasks
    </ButtonLink>
  );
}

const GROUPS: StatusGroup<BidStatus>[] = [
  {
    value: 'pending',
    label: 'Pending',
    statuses: ['pending'],
    empty: (
      <EmptyState
        icon={Gavel}
        title="No pending bids."
        text="Find a task near you and name your price."
        action={<BrowseLink />}
      />
    ),
  },
  {
    value: 'accepted',
    label: 'Accepted',
    statuses: ['accepted'],
    empty: (
      <EmptyState
        icon={Handshake}
        title="No accepted bids yet."
        text="The work you win is kept here."
        action={<BrowseLink />}
      />
    ),
  },
  {
    value: 'rejected',
    label: 'Rejected',
    statuses: ['rejected'],
    empty: <EmptyState icon={CircleSlash} title="No rejected bids." action={<BrowseLink />} />,
  },
  {
    value: 'withdrawn',
    label: 'Withdrawn',
    statuses: ['withdrawn'],
    empty: <EmptyState icon={Undo2} title="No withdrawn bids." action={<BrowseLink />} />,
  },
];

/** Without those on the tasks of blocked people, whose new words would show. A job is still listed. */
export function useMyBids() {
  const me = useMe();
  return useQuery(
    async (replica) => {
      const bids = await replica.rows('bids').where('view.doerId').equals(me.id).toArray();
      const tasks = me.blocked.length
        ? await replica.rows('tasks').bulkGet(bids.map(({ view }) => view.taskId))
        : [];
      return newestFirst(
        bids.filter(
          ({ view }, at) => view.status === 'accepted' || !hasBlocked(me, tasks[at]?.view.creatorId ?? ''),
        ),
      );
    },
    [me.id, me.blocked.map(({ id }) => id).join()],
  );
}

export function BidCards({ rows }: { rows: { id: string }[] }) {
  return (
    <PagedCards
      label="My bids"
      ids={rows.map(({ id }) => id)}
      read={readMyBid}
      card={(card) => <MyBidCard {...card} />}
    />
  );
}

export function MyBids() {
  const bids = useMyBids();
  return (
    <>
      <Invitations />
      <StatusTabs label="Bid status" groups={GROUPS} rows={bids} list={(rows) => <BidCards rows={rows} />} />
    </>
  );
}
