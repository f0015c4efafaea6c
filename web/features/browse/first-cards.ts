import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { openTasksIn } from '../../replica/open-tasks';
import type { Replica } from '../../replica/replica';
import { BROWSE_KINDS } from './browse-kinds';
import { inFirstView } from './use-list-layout';

async function readNewest(replica: Replica) {
  const wanted = inFirstView(BROWSE_KINDS.tasks.cardHeight);
  const read = (limit: number) => openTasksIn(replica).reverse().limit(limit).toArray();
  const first = await read(wanted);
  // A batch may take one row.
  const batched = Math.max(0, ...first.map(({ view }) => view.batch?.size ?? 0));
  const open = batched ? await read(wanted + batched) : first;
  const tasks = open.filter(LISTED_TASKS.keeps);
  const counts = await replica.rows('bidCounts').bulkGet(tasks.map(({ id }) => id));
  return { anyOpen: open.length > 0, tasks, counts: counts.filter((count) => count !== undefined) };
}

/** The newest tasks with their counts of bids, and all of the user's own bids. */
export async function readFirstCards(replica: Replica) {
  const [newest, bids] = await Promise.all([
    readNewest(replica),
    replica.rows('bids').where('view.doerId').equals(replica.owner.userId).toArray(),
  ]);
  return { newest, bids };
}
