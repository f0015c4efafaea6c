import type { Bid, RejectionReason } from '../bids/bid';
import type { Context, Scope } from '../model/mutation';
import { isRefused, refuse, termsChanged, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import { changesSince } from './history';
import { transition, type TaskAction } from './lifecycle';
import type { Task } from './task';

export const taskScope = ({ taskId }: { taskId: string }): Scope => ({
  writes: [{ kind: 'task', id: taskId }],
});

export const TASK_NOT_FOUND = refuse('not-found', 'Task not found.');

/** The task with the status that the action gives it, if the lifecycle allows the action. */
export function moveTask(rows: RowSet, taskId: string, action: TaskAction, context: Context): Task | Refused {
  const task = rows.get('tasks', taskId);
  if (!task) return TASK_NOT_FOUND;
  const step = transition(task, action, context.actorId);
  return isRefused(step) ? step : { ...task, status: step.to };
}

/** Nobody is bound to terms they did not see. A revision that is left out means the current one. */
export function checkTermsSeen(rows: RowSet, task: Task, seen: number | undefined): Refused | null {
  if (seen === undefined || seen === task.termsRevision) return null;
  return termsChanged(
    'The task was edited after you saw it. Check what changed, then confirm.',
    changesSince(rows.within('taskEvents', task.id), null, seen),
    { termsRevision: task.termsRevision },
  );
}

export function rejectPendingBids(rows: RowSet, taskId: string, rejectedBecause: RejectionReason): Bid[] {
  return rows
    .within('bids', taskId)
    .filter((bid) => bid.status === 'pending')
    .map((bid) => ({ ...bid, status: 'rejected', rejectedBecause }));
}
