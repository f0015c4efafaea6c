import { isListed } from '../../../shared/domain/tasks/listed';
import type { Mirror } from '../../replica/mirror';
import { openTasksIn } from '../../replica/open-tasks';
import { isSynced } from '../../replica/stored';

/** The tasks on this device that anyone may bid on. */
export const LISTED_TASKS: Mirror<'tasks'> = {
  collection: 'tasks',
  readAll: (replica) => openTasksIn(replica).toArray(),
  keeps: (row) => isSynced(row) && isListed(row.view),
};
