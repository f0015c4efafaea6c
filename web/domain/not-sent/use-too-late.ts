import { saysTaskEnded } from '../../../shared/domain/bids/lifecycle';
import { ALREADY_BID } from '../../../shared/domain/bids/mutations';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { useQuery } from '../../queries/use-query';
import { guess } from '../../replica/previews';
import type { NotSentEntry } from '../../replica/replica';
import { useNow } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';

/** Whether things have moved on, so that no edit could get refused work accepted. Its text can still be copied. */
export function useTooLate(entry: NotSentEntry): boolean {
  const now = useNow();
  const tooLate = useQuery(
    async (replica) => {
      if (entry.formerN) return true;
      const again = await guess(replica, entry, now);
      // A second bid can become an edit of the first.
      if (!again || again === ALREADY_BID.refusal) return false;
      // What the device no longer holds cannot overrule the server.
      return (again.code === 'not-found' ? entry.refusal : again).code === 'conflict';
    },
    [entry.n, entry.refusal.code, now],
  );
  // Until it is known, nothing is offered.
  return useHeld(tooLate) ?? true;
}

/** The id of the task, if work was refused because it had ended and the user can now bid on it again. */
export function useReopened(entry: NotSentEntry): string | undefined {
  const taskId = saysTaskEnded(entry.refusal) && 'taskId' in entry.input ? entry.input.taskId : null;
  return useQuery(
    async (replica) => {
      const task = taskId ? (await replica.rows('tasks').get(taskId))?.view : undefined;
      return task && can(task, 'bid', replica.owner.userId) ? task.id : undefined;
    },
    [taskId],
  );
}
