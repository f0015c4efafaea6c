import { isListed } from '../../../shared/domain/tasks/listed';
import type { Mirror } from '../../replica/mirror';
import type { Replica } from '../../replica/replica';
import { isSynced } from '../../replica/stored';

/** Oldest first. */
export const openTasksIn = (replica: Replica) =>
  replica.rows('tasks').where('[view.status+view.createdAt]').between(['open', 0], ['open', Infinity]);

/** The tasks on this device that anyone may bid on. */
export const LISTED_TASKS: Mirror<'tasks'> = {
  collection: 'tasks',
  readAll: (replica) => openTasksIn(replica).toArray(),
  keeps: (row) => isSynced(row) && isListed(row.view),
};
