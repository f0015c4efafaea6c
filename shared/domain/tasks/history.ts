import { SYSTEM, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { mergeChanges, type Change } from '../../values/refusals/change';
import { writtenEarlier } from '../../values/time/time';
import type { TaskEvent, TaskEventType } from './task';

type Details = Partial<Pick<TaskEvent, 'bidId' | 'revision' | 'changes' | 'note' | 'slot'>>;

/** The next line of a task's history. */
export function record(
  rows: RowSet,
  taskId: string,
  type: TaskEventType,
  context: Context,
  details: Details = {},
): TaskEvent {
  const { actorId, now } = context;
  const position = rows.within('taskEvents', taskId).reduce((last, e) => Math.max(last, e.position), 0) + 1;
  return {
    id: `${taskId}~${position}`,
    taskId,
    position,
    type,
    actorId: actorId === SYSTEM ? null : actorId,
    bidId: null,
    revision: null,
    changes: [],
    note: '',
    slot: null,
    writtenAt: writtenEarlier(context),
    createdAt: now,
    ...details,
  };
}

/** What has changed since a revision of a bid's terms, or of the task's when `bidId` is null. */
export function changesSince(events: TaskEvent[], bidId: string | null, revision: number): Change[] {
  const edits = events.filter((event) => event.bidId === bidId && (event.revision ?? 0) > revision);
  return mergeChanges(edits.sort((a, b) => a.position - b.position).flatMap((event) => event.changes));
}
