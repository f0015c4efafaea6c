import { readTaskRows, type TaskRows } from '../../data/task-rows';
import { useQuery } from '../../data/use-query';

export const useTaskRows = (id: string): TaskRows | null | undefined =>
  useQuery((replica) => readTaskRows(replica, id), [id]);
