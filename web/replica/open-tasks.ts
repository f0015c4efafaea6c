import { Replica } from './replica';

/** By date, when the query has a limit. */
export const openTasksIn = (replica: Replica) =>
  replica.rows('tasks').where('[view.status+view.createdAt]').between(['open', 0], ['open', Infinity]);
