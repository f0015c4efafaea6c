import { isListed } from '../../shared/tasks/browse';
import type { Mirror } from '../store/mirror';
import type { Replica } from '../store/replica';
import { isSynced } from '../store/stored';

/** Oldest first. */
export const openTasksIn = (replica: Replica) =>
  replica.rows('tasks').where('[view.status+view.createdAt]').between(['open', 0], ['open', Infinity]);

/** The tasks on this device that anyone may bid on. */
export const LISTED_TASKS: Mirror<'tasks'> = {
  collection: 'tasks',
  readAll: (replica) => openTasksIn(replica).toArray(),
  keeps: (row) => isSynced(row) && isListed(row.view),
};
