import { CircleSlash, Gavel, Handshake, Undo2 } from 'lucide-react';
import type { BidStatus } from '../../../shared/domain/bids/bid';
import { hasBlocked } from '../../../shared/domain/people/person';
import { msg } from '../../../shared/values/words/message';
import { readBidRows } from '../../domain/tasks/task-rows';
import { newestFirst } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useFirstSync, useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { Invitations } from './invitations';
import { MyBidCard } from './my-bid-card';
import { PagedCards } from './paged-cards';
import { StatusTabs, type StatusGroup } from './status-tabs';

function BrowseLink() {
  return (
    <ButtonLink variant="secondary" to="/browse">
      {t('Browse Tasks')}
    </ButtonLink>
  );
}

const GROUPS: StatusGroup<BidStatus>[] = [
  {
    value: 'pending',
    label: msg('bids::Pending'),
    statuses: ['pending'],
    empty: {
      icon: Gavel,
      title: msg('No pending bids.'),
      text: msg('Find a task near you and name your price.'),
    },
  },
  {
    value: 'accepted',
    label: msg('bids::Accepted'),
    statuses: ['accepted'],
    empty: {
      icon: Handshake,
      title: msg('No accepted bids yet.'),
      text: msg('The work you win is kept here.'),
    },
  },
  {
    value: 'rejected',
    label: msg('bids::Rejected'),
    statuses: ['rejected'],
    empty: { icon: CircleSlash, title: msg('No rejected bids.') },
  },
  {
    value: 'withdrawn',
    label: msg('bids::Withdrawn'),
    statuses: ['withdrawn'],
    empty: { icon: Undo2, title: msg('No withdrawn bids.') },
  },
];

/** Without those on the tasks of blocked people, whose new words would show. A job is still listed. */
function useMyBids() {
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

function BidCards({ rows }: { rows: { id: string }[] }) {
  return (
    <PagedCards
      label={t('My bids')}
      ids={rows.map(({ id }) => id)}
      read={readBidRows}
      card={(card) => <MyBidCard {...card} />}
    />
  );
}

export function MyBids() {
  const bids = useMyBids();
  return (
    <>
      <Invitations />
      <StatusTabs
        label={t('Bid status')}
        groups={GROUPS}
        rows={bids}
        emptyAction={<BrowseLink />}
        list={(rows) => <BidCards rows={rows} />}
      />
    </>
  );
}

export function MyBidsPage() {
  const bids = useMyBids();
  const arriving = useFirstSync();
  return (
    <Page
      title={t('My Bids')}
      width="medium"
      subtitle={bids && t('bids::{count, plural, other {# total}}', { count: bids.length })}
    >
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
          title={t('No bids yet.')}
          text={t('Find a task near you and name your price.')}
          action={<BrowseLink />}
        />
      )}
    </Page>
  );
}
