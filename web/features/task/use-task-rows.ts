import { useQuery } from '../../queries/use-query';
import { readTaskRows, type TaskRows } from '../../domain/tasks/task-rows';

export const useTaskRows = (id: string): TaskRows | null | undefined =>
  useQuery((replica) => readTaskRows(replica, id), [id]);
