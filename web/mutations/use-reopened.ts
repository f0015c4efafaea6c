import { saysTaskEnded } from '../../shared/domain/bids/lifecycle';
import { can } from '../../shared/domain/tasks/lifecycle';
import { useQuery } from '../queries/use-query';
import type { NotSentEntry } from '../replica/replica';

/** The id of the task, if work was refused because it had ended and the user can now bid on it again. */
export function useReopened(entry: NotSentEntry | null | undefined): string | undefined {
  const taskId = entry && saysTaskEnded(entry.refusal) && 'taskId' in entry.input ? entry.input.taskId : null;
  return useQuery(
    async (replica) => {
      const task = taskId ? (await replica.rows('tasks').get(taskId))?.view : undefined;
      return task && can(task, 'bid', replica.owner.userId) ? task.id : undefined;
    },
    [taskId],
  );
}
