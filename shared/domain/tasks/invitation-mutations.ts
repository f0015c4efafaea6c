import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { id } from '../../values/input/id';
import { isRefused } from '../../values/refusals/refusal';
import { trackRecordChanged } from '../people/events';
import { historyLine } from './history';
import { passOn } from './standing-order';
import { endOpenTask, moveTask, taskScope } from './steps';
import { closingTime } from './timers';

const taskId = id('taskId');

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

export const INVITATION_MUTATIONS = {
  'task.decline': declineTask,
  'task.publish': makeTaskPublic,
};
