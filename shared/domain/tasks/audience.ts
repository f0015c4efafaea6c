import type { Exporting } from '../../kernel/collection';
import { viewsOf } from '../../kernel/names';
import { RowSet } from '../../kernel/row-set';
import { ANYWHERE, areaFeed, onRequest, userFeed } from '../../protocol/feeds';

type Parties = { creatorId: string; invitedDoerId: string | null };

export const isOpenTo = (task: Parties, userId: string) =>
  !task.invitedDoerId || userId === task.invitedDoerId || userId === task.creatorId;

/** A doer whose turn under a standing order is over loses the task while it is private to the next. */
export function creatorAnd(rows: RowSet, taskId: string, ...others: (string | null | undefined)[]): string[] {
  const task = rows.get('tasks', taskId);
  return task
    ? [task.creatorId, ...others].flatMap((id) => (id && isOpenTo(task, id) ? userFeed(id) : []))
    : [];
}

/** The creator, the invited doer and all who have bid. */
export const partiesTo = (rows: RowSet, taskId: string) =>
  creatorAnd(
    rows,
    taskId,
    rows.get('tasks', taskId)?.invitedDoerId,
    ...rows.within('bids', taskId).map(({ doerId }) => doerId),
  );

/** A public task is in its area while it is open. After that, its link still works. */
export function readersOf(rows: RowSet, taskId: string): string[] {
  const [task, parties] = [rows.get('tasks', taskId), partiesTo(rows, taskId)];
  if (!task || task.invitedDoerId || task.removed) return parties;
  if ((rows.get('profiles', task.creatorId)?.status ?? 'active') !== 'active') return parties;
  return [...parties, task.status === 'open' ? areaFeed(task) : onRequest(ANYWHERE)];
}

export const postedBy = ({ seen, userId }: Exporting) =>
  new Set(viewsOf(seen, 'tasks').flatMap(({ id, creatorId }) => (creatorId === userId ? id : [])));
