import { useEffect, useMemo, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { Bid } from '../../../shared/domain/bids/bid';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import { hasBlocked } from '../../../shared/domain/people/person';
import type { Listing } from '../../../shared/domain/search/tasks';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { isFiltered, type Filters } from '../../domain/search/use-browse-query';
import { useMergedRows } from '../../domain/search/use-merged-rows';
import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { useMirror } from '../../queries/use-mirror';
import { useQuery } from '../../queries/use-query';
import type { Mirror } from '../../replica/mirror';
import type { Stored } from '../../replica/stored';
import { useFirstSync, useMe } from '../../session/session';
import { noteFirstScreen } from '../../ui/browser/first-screen';
import { useLasting } from '../../ui/browser/use-lasting';
import { readFirstCards } from './first-cards';
import { useAfterControls } from './use-after-controls';
import { leftAt } from './use-list-layout';
import { usePainted } from './use-painted';

export interface OpenListing extends Listing<TaskView> {
  waiting: boolean;
  myBid: Stored<Bid> | undefined;
}

const BID_COUNTS: Mirror<'bidCounts'> = {
  collection: 'bidCounts',
  readAll: (replica) => replica.rows('bidCounts').toArray(),
  keeps: () => true,
};

/** A first sync that ends this soon after its first cards is not held up by drawing each part of it. */
const QUICK_SYNC_MS = 800;

/**
 * Every open task, kept in memory so that a keystroke reads nothing. The default view starts from the newest
 * few, since reading thousands would hold up its first cards.
 */
export function useListings(query: Filters) {
  const { blocked } = useMe();
  const { newest, bids } = useQuery(readFirstCards, []) ?? {};
  const firstSync = useFirstSync();
  const [isFirstVisit] = useState(firstSync);
  const longSync = useLasting(firstSync && Boolean(newest?.anyOpen), QUICK_SYNC_MS);
  const started = usePainted(newest !== undefined && (!firstSync || longSync));
  const readsAll = useAfterControls(started);
  const allTasks = useMirror(readsAll ? LISTED_TASKS : null);
  const allCounts = useMirror(readsAll ? BID_COUNTS : null);

  const complete = allTasks !== undefined && allCounts !== undefined;
  const counted = usePainted(isFirstVisit && complete);
  const shown = isFirstVisit ? counted : started;
  useEffect(() => {
    if (shown) noteFirstScreen();
  }, [shown]);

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
