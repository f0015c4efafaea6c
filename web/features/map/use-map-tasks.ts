import { useMemo } from 'react';
import { hasBlocked } from '../../../shared/people/profile';
import { isListed } from '../../../shared/tasks/browse';
import type { Task } from '../../../shared/tasks/task';
import { useMe } from '../../data/session';
import { views } from '../../data/task-rows';
import { useQuery } from '../../data/use-query';
import type { Replica } from '../../store/replica';
import { isSynced } from '../../store/stored';

async function readOpen(replica: Replica) {
  const open = replica
    .rows('tasks')
    .where('[view.status+view.createdAt]')
    .between(['open', 0], ['open', Infinity]);
  return views((await open.toArray()).filter(isSynced))
    .filter(isListed)
    .reverse();
}

/** A device holds only its own user's agreements. */
async function readJobs(replica: Replica) {
  const live = views(await replica.rows('agreements').toArray()).filter(({ status }) => status === 'live');
  const tasks = await replica.rows('tasks').bulkGet(live.map(({ taskId }) => taskId));
  return tasks.flatMap((row) => row?.view ?? []);
}

/** The user's jobs, and then the open tasks on the device, newest first. Undefined while loading. */
export function useMapTasks(): Task[] | undefined {
  const { blocked } = useMe();
  const open = useQuery(readOpen, []);
  const jobs = useQuery(readJobs, []);
  return useMemo(
    () => open && jobs && [...jobs, ...open.filter(({ creatorId }) => !hasBlocked({ blocked }, creatorId))],
    [open, jobs, blocked],
  );
}
