import type { Aggregate } from '../../kernel/aggregate';
import { SYSTEM, type Context, type Outcome, type Scope } from '../../kernel/mutation';
import type { Tables } from '../../kernel/names';
import type { RowSet } from '../../kernel/row-set';
import { isRefused, refuse, termsChanged, type Refused } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { editLogOf } from '../edits/edit-log';
import { fileScopes } from '../files/attach';
import { trackRecordChanged } from '../people/events';
import { isOpenTo } from './audience';
import { changesSince, historyLine } from './history';
import { transition, type TaskAction } from './lifecycle';
import type { Task } from './task';

export const taskScope = ({ taskId }: { taskId: string }): Scope => ({
  writes: [{ kind: 'task', id: taskId }],
});

/** For changing a text on a task that the actor's other devices can change too. */
export const editScope = ({ taskId }: { taskId: string }, actorId: string): Scope => ({
  writes: [{ kind: 'task', id: taskId }, editLogOf(actorId, taskId)],
});

export const TASK_NOT_FOUND = refuse('not-found', phrase('task.not-found'));

export const TURN_LAPSED = refuse('conflict', phrase('task.turn-lapsed'));

export function whyTurnIsOver(rows: RowSet, taskId: string, doerId: string): Refused | null {
  const turn = rows.within('turns', taskId).find((one) => one.doerId === doerId);
  if (turn?.status === 'declined') return refuse('conflict', phrase('task.turn-declined'));
  return turn?.status === 'lapsed' ? TURN_LAPSED : null;
}

/** A task that was called off and reopened has several agreements, of which at most one is current. */
export const currentAgreement = <One extends Tables['agreements']>(agreements: One[]) =>
  agreements.find(({ status }) => status !== 'called-off');

/** To anyone but its two parties, a private task does not exist. */
export function findTask(rows: RowSet, taskId: string, { actorId }: Context): Task | Refused {
  const task = rows.get('tasks', taskId);
  if (task && (actorId === SYSTEM || isOpenTo(task, actorId))) return task;
  return whyTurnIsOver(rows, taskId, actorId) ?? TASK_NOT_FOUND;
}

/** The task with the status that the action gives it, if the lifecycle allows the action. */
export function moveTask(rows: RowSet, taskId: string, action: TaskAction, context: Context): Task | Refused {
  const task = findTask(rows, taskId, context);
  if (isRefused(task)) return task;
  const step = transition(task, action, context.actorId, currentAgreement(rows.within('agreements', taskId)));
  if (isRefused(step)) return step;
  return { ...task, status: step.to, ...(step.to !== 'open' && { closesAt: null, offerEndsAt: null }) };
}

/** Nobody is bound to terms they did not see. A revision that is left out means the current one. */
export function checkTermsSeen(rows: RowSet, task: Task, seen: number | undefined): Refused | null {
  if (seen === undefined || seen === task.termsRevision) return null;
  return termsChanged(
    phrase('task.edited-since'),
    changesSince(rows.within('taskEvents', task.id), null, seen),
    { termsRevision: task.termsRevision },
  );
}

type Bid = Tables['bids'];

export const pendingBids = (rows: RowSet, taskId: string) =>
  rows.within('bids', taskId).filter((bid) => bid.status === 'pending');

export const rejected = (bid: Bid, rejectedBecause: NonNullable<Bid['rejectedBecause']>): Bid => ({
  ...bid,
  status: 'rejected',
  rejectedBecause,
});

const ENDINGS = {
  cancel: { event: 'cancelled', reason: 'task-cancelled' },
  decline: { event: 'declined', reason: 'task-closed' },
  expire: { event: 'expired', reason: 'task-closed' },
  part: { event: 'invitation-ended', reason: 'unavailable' },
} as const;

/** Ends a task for which nobody was hired, and rejects its pending bids. */
export function endOpenTask(
  rows: RowSet,
  taskId: string,
  action: keyof typeof ENDINGS,
  context: Context,
): Outcome {
  const task = moveTask(rows, taskId, action, context);
  if (isRefused(task)) return task;
  const { event, reason } = ENDINGS[action];
  return {
    changes: {
      tasks: [task],
      bids: pendingBids(rows, taskId).map((bid) => rejected(bid, reason)),
      taskEvents: [historyLine(rows, taskId, event, context)],
    },
    events: trackRecordChanged(task.creatorId),
  };
}

export const taskKey = ({ taskId }: { taskId: string }) => `task ${taskId}`;

export const withImages = (id: string, imageIds: string[]): Aggregate[] => [
  { kind: 'task', id },
  ...fileScopes(...imageIds),
];
