import { useMemo } from 'react';
import { hasBlocked } from '../../../shared/domain/people/person';
import { browse, type BrowseQuery } from '../../../shared/domain/search/tasks';
import type { Task } from '../../../shared/domain/tasks/task';
import type { PlaceFilter } from '../../../shared/values/places/place-filter';
import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { views } from '../../queries/rows';
import { useMirror } from '../../queries/use-mirror';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useMe } from '../../session/session';

/** The map draws the place and distance as a circle, and can be moved beyond it. */
const EVERYWHERE: PlaceFilter = { texts: [], parts: new Set(), origin: null, miles: null };

/** A device holds only its own user's agreements. */
async function readJobs(replica: Replica) {
  const live = views(await replica.rows('agreements').toArray()).filter(({ status }) => status === 'live');
  const tasks = await replica.rows('tasks').bulkGet(live.map(({ taskId }) => taskId));
  return tasks.flatMap((row) => row?.view ?? []);
}

/** The user's jobs, and then the open tasks on the device that fit the search, newest first. Undefined while loading. */
export function useMapTasks(query: BrowseQuery): Task[] | undefined {
  const { blocked } = useMe();
  const open = useMirror(LISTED_TASKS);
  const jobs = useQuery(readJobs, []);
  return useMemo(() => {
    if (!open || !jobs) return undefined;
    const listings = views(open)
      .filter(({ creatorId }) => !hasBlocked({ blocked }, creatorId))
      .map((task) => ({ task, bidCount: 0 }));
    return [...jobs, ...browse(listings, { ...query, sort: 'newest' }, EVERYWHERE).map(({ task }) => task)];
  }, [open, jobs, blocked, query]);
}
