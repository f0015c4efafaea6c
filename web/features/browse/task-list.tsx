import { useState } from 'react';
import type { Task } from '../../../shared/tasks/task';
import { Button } from '../../ui/button';
import { TaskCard } from './task-card';
import type { OpenListing } from './use-listings';

const PAGE = 30;

export function TaskList({ listings, onBid }: { listings: OpenListing[]; onBid: (task: Task) => void }) {
  const [limit, setLimit] = useState(PAGE);
  return (
    <div className="flex flex-col gap-3 sm:gap-4">
      {listings.slice(0, limit).map((listing) => (
        <TaskCard key={listing.task.id} listing={listing} onBid={() => onBid(listing.task)} />
      ))}
      {listings.length > limit && (
        <Button variant="secondary" className="self-center" onClick={() => setLimit(limit + PAGE)}>
          Show more tasks
        </Button>
      )}
    </div>
  );
}
