import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { openTasksIn } from '../../replica/open-tasks';
import type { Replica } from '../../replica/replica';
import { BROWSE_KINDS } from './browse-kinds';
import { inFirstView } from './use-list-layout';

async function readNewest(replica: Replica) {
  const wanted = inFirstView(BROWSE_KINDS.tasks.cardHeight);
  const open = await openTasksIn(replica).reverse().limit(wanted).toArray();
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
