import { useMemo } from 'react';
import { isLive, type Bid } from '../../../shared/bids/bid';
import type { Listing } from '../../../shared/tasks/browse';
import type { TaskView } from '../../../shared/tasks/task';
import { useQuery } from '../../data/use-query';
import { isSynced, type Stored } from '../../store/stored';

export interface OpenListing extends Listing<TaskView> {
  waiting: boolean;
  myBid: Stored<Bid> | undefined;
}

/** Every open task that is kept up to date. Three reads, so that a new bid does not read all the tasks again. */
export function useListings(): OpenListing[] | undefined {
  const tasks = useQuery(
    (replica) =>
      replica
        .rows('tasks')
        .where('[view.status+view.createdAt]')
        .between(['open', 0], ['open', Infinity])
        .toArray(),
    [],
  );
  const counts = useQuery((replica) => replica.rows('bidCounts').toArray(), []);
  const bids = useQuery(
    (replica) => replica.rows('bids').where('view.doerId').equals(replica.owner.userId).toArray(),
    [],
  );

  return useMemo(() => {
    if (!tasks || !counts || !bids) return undefined;
    const countOf = new Map(counts.map(({ id, view }) => [id, view.count]));
    const myBidOn = new Map(bids.filter(({ view }) => isLive(view)).map((bid) => [bid.view.taskId, bid]));
    return tasks.filter(isSynced).map(({ id, view, waiting }) => ({
      task: view,
      bidCount: countOf.get(id) ?? 0,
      waiting: waiting !== undefined,
      myBid: myBidOn.get(id),
    }));
  }, [tasks, counts, bids]);
}
