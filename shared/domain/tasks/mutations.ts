import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { flag, id, orElse } from '../../values/input/fields';
import { changesBetween } from '../../values/refusals/change';
import { isRefused } from '../../values/refusals/refusal';
import { whyNoDealings, whyNotJoined } from '../people/dealings';
import { trackRecordChanged } from '../people/events';
import { mayPost } from '../people/person';
import { actorOf, DOERS_CANNOT_POST } from '../people/profile';
import { chosenDeadline } from './deadline';
import { checkRoomForEdit, editTask } from './edit';
import { historyLine } from './history';
import { deadlineFields } from './inputs';
import { postTask } from './post';
import { passOn } from './standing-order';
import { endOpenTask, moveTask, taskKey, taskScope } from './steps';
import { TASK_TERMS, type Task } from './task';
import { closingTime } from './timers';

const taskId = id('taskId');

export const cancelTask = defineMutation({
  input: z.object({ taskId }),
  subject: { key: taskKey, does: 'take-back' },
  scope: taskScope,
  decide: (rows, input, context) => endOpenTask(rows, input.taskId, 'cancel', context),
});

/** A private task stays private unless `makePublic` says otherwise. */
const reopenTask = defineMutation({
  input: z.object({ taskId, ...deadlineFields, makePublic: orElse(flag('makePublic'), false) }),
  scope: taskScope,
  decide(rows, input, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    const before = moveTask(rows, input.taskId, 'reopen', context);
    if (isRefused(before)) return before;
    if (!mayPost(actor)) return DOERS_CANNOT_POST;
    const invitedDoerId = input.makePublic ? null : before.invitedDoerId;
    const uninvitable =
      invitedDoerId && (whyNoDealings(rows, actor.id, invitedDoerId) ?? whyNotJoined(rows, invitedDoerId));
    if (uninvitable) return uninvitable;

    const deadline = chosenDeadline(input.dueDate, input.dueOn, input.timeZone ?? actor.timeZone, context);
    if (isRefused(deadline)) return deadline;
    const changes = changesBetween(TASK_TERMS, before, { ...before, ...deadline });
    const task: Task = {
      ...before,
      ...deadline,
      invitedDoerId,
      termsRevision: before.termsRevision + (changes.length ? 1 : 0),
      closesAt: closingTime(deadline, context.now),
    };
    const event = historyLine(rows, task.id, 'reopened', context, { revision: task.termsRevision, changes });
    return (
      checkRoomForEdit(rows, task) ?? {
        changes: { tasks: [task], taskEvents: [event] },
        events: trackRecordChanged(actor.id),
      }
    );
  },
});

export const declineTask = defineMutation({
  input: z.object({ taskId }),
  scope: taskScope,
  decide: (rows, input, context) =>
    rows.get('tasks', input.taskId)?.offerEndsAt
      ? passOn(rows, input.taskId, context, 'declined')
      : endOpenTask(rows, input.taskId, 'decline', context),
});

const makeTaskPublic = defineMutation({
  input: z.object({ taskId }),
  scope: taskScope,
  decide(rows, input, context) {
    const task = moveTask(rows, input.taskId, 'publish', context);
    if (isRefused(task)) return task;
    return {
      changes: {
        tasks: [
          { ...task, invitedDoerId: null, offerEndsAt: null, closesAt: closingTime(task, context.now) },
        ],
        taskEvents: [historyLine(rows, task.id, 'made-public', context)],
      },
      events: trackRecordChanged(task.creatorId),
    };
  },
});

export const TASK_MUTATIONS = {
  'task.post': postTask,
  'task.edit': editTask,
  'task.cancel': cancelTask,
  'task.reopen': reopenTask,
  'task.decline': declineTask,
  'task.publish': makeTaskPublic,
};
