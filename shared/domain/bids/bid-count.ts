import { defineView } from '../../kernel/collection';
import { RowSet } from '../../kernel/row-set';
import { readersOf } from '../tasks/audience';
import type { Task } from '../tasks/task';

/** Apart from the task because it changes with every bid. The id is the task's; no row means none. */
export interface BidCount {
  id: string;
  count: number;
}

function countBidders({ id, status: stage }: Task, rows: RowSet): number {
  const counted = rows
    .within('bids', id)
    .filter(({ status }) => (stage === 'open' ? status === 'pending' : status !== 'withdrawn'));
  return new Set(counted.map((bid) => bid.doerId)).size;
}

export const bidCountsView = defineView('bidCounts', 'tasks', {
  audience: (task, rows) => (countBidders(task, rows) ? readersOf(rows, task.id) : []),
  view: (task, rows) => ({ id: task.id, count: countBidders(task, rows) }),
  export: 'It counts other people’s bids.',
});
