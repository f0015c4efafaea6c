import { useMemo } from 'react';
import { useLocation } from 'react-router-dom';
import { isLive, type Bid } from '../../../shared/bids/bid';
import { hasBlocked } from '../../../shared/people/profile';
import { isListed, type Listing } from '../../../shared/tasks/browse';
import type { TaskView } from '../../../shared/tasks/task';
import { useMe } from '../../data/session';
import { useQuery } from '../../data/use-query';
import type { Replica } from '../../store/replica';
import { isSynced, type Stored } from '../../store/stored';
import { leftAt } from './list-memory';
import { isFiltered, type Filters } from './use-browse-query';
import { useMergedRows } from './use-merged-rows';

export interface OpenListing extends Listing<TaskView> {
  waiting: boolean;
  myBid: Stored<Bid> | undefined;
}

/** A screenful. */
const FIRST_CARDS = 8;

const openTasks = (replica: Replica) =>
  replica.rows('tasks').where('[view.status+view.createdAt]').between(['open', 0], ['open', Infinity]);

const isShown = (row: Stored<TaskView>) => isSynced(row) && isListed(row.view);

async function readNewest(replica: Replica) {
  const tasks = await openTasks(replica).reverse().filter(isShown).limit(FIRST_CARDS).toArray();
  const counts = await replica.rows('bidCounts').bulkGet(tasks.map(({ id }) => id));
  return { tasks, counts: counts.filter((count) => count !== undefined) };
}

/**
 * Every open task, kept in memory so that a keystroke reads nothing. The default view starts from the newest
 * few, since reading thousands would hold up its first cards.
 */
export function useListings(query: Filters) {
  const { blocked } = useMe();
  const newest = useQuery(readNewest, []);
  const started = newest !== undefined;
  // Separate reads, so that a new bid does not read all the tasks again.
  const allTasks = useQuery(
    async (replica) => (started ? (await openTasks(replica).toArray()).filter(isShown) : undefined),
    [started],
  );
  const allCounts = useQuery(
    async (replica) => (started ? replica.rows('bidCounts').toArray() : undefined),
    [started],
  );
  const bids = useQuery(
    (replica) => replica.rows('bids').where('view.doerId').equals(replica.owner.userId).toArray(),
    [],
  );

  const complete = allTasks !== undefined && allCounts !== undefined;
  const fromTheTop = !leftAt.has(useLocation().key);
  const first = fromTheTop && query.sort === 'newest' && !isFiltered(query) ? newest : undefined;
  const { rows, beyond } = useMergedRows('tasks', query, complete ? allTasks : first?.tasks);
  const counts = complete ? allCounts : first?.counts;

  const listings = useMemo(() => {
    if (!rows || !counts || !bids) return undefined;
    const countOf = new Map(counts.map(({ id, view }) => [id, view.count]));
    const myBidOn = new Map(bids.filter(({ view }) => isLive(view)).map((bid) => [bid.view.taskId, bid]));
    const wanted = rows.filter(({ view }) => !hasBlocked({ blocked }, view.creatorId));
    return wanted.map(({ id, view, waiting }): OpenListing => ({
      task: view,
      bidCount: countOf.get(id) ?? 0,
      waiting: waiting !== undefined,
      myBid: myBidOn.get(id),
    }));
  }, [rows, counts, bids, blocked]);

  return { listings, complete, beyond };
}
