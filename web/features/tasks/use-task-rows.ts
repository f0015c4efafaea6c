import type { BidView } from '../../../shared/bids/bid';
import type { AgreementView } from '../../../shared/tasks/agreement';
import type { TaskEvent, TaskView } from '../../../shared/tasks/task';
import { useQuery } from '../../data/use-query';
import type { Stored } from '../../store/stored';

export interface TaskRows {
  task: Stored<TaskView>;
  /** Newest first: all of them for the creator, and their own for a doer. */
  bids: Stored<BidView>[];
  bidCount: number;
  agreement: AgreementView | undefined;
  events: TaskEvent[];
}

/** All that the device holds of a task, in one snapshot. Null when it holds no such task. */
export function useTaskRows(id: string): TaskRows | null | undefined {
  return useQuery(
    async (replica) => {
      const [task, bids, count, agreement, events] = await Promise.all([
        replica.rows('tasks').get(id),
        replica.rows('bids').where('view.taskId').equals(id).toArray(),
        replica.rows('bidCounts').get(id),
        replica.rows('agreements').where('view.taskId').equals(id).first(),
        replica.rows('taskEvents').where('view.taskId').equals(id).toArray(),
      ]);
      if (!task) return null;
      return {
        task,
        bids: bids.sort((a, b) => b.view.createdAt - a.view.createdAt),
        bidCount: count?.view.count ?? 0,
        agreement: agreement?.view,
        events: events.map(({ view }) => view),
      };
    },
    [id],
  );
}
