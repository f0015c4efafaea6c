import { Suspense } from 'react';
import { placeFilter } from '../../../shared/places/place-filter';
import { browse, NO_FILTERS } from '../../../shared/tasks/browse';
import type { Task } from '../../../shared/tasks/task';
import { PlaceBidDialog } from '../../parts/lazy-dialogs';
import { useDialog } from '../../parts/use-dialog';
import { Page } from '../../ui/page';
import { BrowseFilters } from './browse-filters';
import { LoadingTasks, NoMatches, NoTasks } from './no-tasks';
import { TaskList } from './task-list';
import { useBrowseQuery } from './use-browse-query';
import { useListings } from './use-listings';

export function BrowsePage() {
  const [query, changeQuery] = useBrowseQuery();
  const listings = useListings();
  const found = listings ? browse(listings, query, placeFilter(query, null, undefined)) : [];
  // Held here rather than in a card, which goes when its task is assigned.
  const { shown, control, show } = useDialog<Task>();

  function results() {
    if (!listings) return <LoadingTasks />;
    if (!listings.length) return <NoTasks />;
    if (!found.length) return <NoMatches onClear={() => changeQuery(NO_FILTERS)} />;
    return <TaskList key={JSON.stringify(query)} listings={found} onBid={show} />;
  }

  return (
    <Page
      title="Browse Tasks"
      actions={
        <p aria-live="polite" className="text-sm text-muted">
          {found.length > 0 &&
            `${found.length.toLocaleString('en-US')} ${found.length === 1 ? 'task' : 'tasks'}`}
        </p>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[17rem_minmax(0,1fr)] lg:gap-8">
        <BrowseFilters query={query} onChange={changeQuery} />
        {results()}
      </div>
      <Suspense>{shown && <PlaceBidDialog key={shown.key} {...control} task={shown.subject} />}</Suspense>
    </Page>
  );
}
