import { useMemo } from 'react';
import { hasBlocked } from '../../../shared/people/profile';
import type { Task } from '../../../shared/tasks/task';
import { newestFirst } from '../../data/newest-first';
import { LISTED_TASKS } from '../../data/open-tasks';
import { useMe } from '../../data/session';
import { views } from '../../data/task-rows';
import { useMirror } from '../../data/use-mirror';
import { useQuery } from '../../data/use-query';
import type { Replica } from '../../store/replica';

/** A device holds only its own user's agreements. */
async function readJobs(replica: Replica) {
  const live = views(await replica.rows('agreements').toArray()).filter(({ status }) => status === 'live');
  const tasks = await replica.rows('tasks').bulkGet(live.map(({ taskId }) => taskId));
  return tasks.flatMap((row) => row?.view ?? []);
}

/** The user's jobs, and then the open tasks on the device, newest first. Undefined while loading. */
export function useMapTasks(): Task[] | undefined {
  const { blocked } = useMe();
  const open = useMirror(LISTED_TASKS);
  const jobs = useQuery(readJobs, []);
  return useMemo(() => {
    const wanted = open?.filter(({ view }) => !hasBlocked({ blocked }, view.creatorId));
    return wanted && jobs && [...jobs, ...views(newestFirst(wanted))];
  }, [open, jobs, blocked]);
}
