import * as z from 'zod/mini';
import { choice } from '../input/choice';
import { id } from '../input/id';
import { orElse, partial } from '../input/reading';
import { line, listOf, paragraphs } from '../input/text';
import { timeZone } from '../input/time-zone';
import { changesBetween } from '../model/change';
import { edited, pick } from '../model/fields';
import { LIMITS } from '../model/limits';
import { defineMutation } from '../model/mutation';
import { isRefused, refuse } from '../model/refusal';
import { money, paymentMethods, paymentTerms } from '../money/inputs';
import { formatMoney } from '../money/money';
import { actorOf } from '../people/actor';
import { mayPost } from '../people/profile';
import { locate } from '../places/locate';
import { CATEGORIES } from './categories';
import { deadlineFor, TIMEFRAMES } from './deadline';
import { record } from './history';
import { moveTask, rejectPendingBids, taskScope } from './steps';
import { TASK_TERMS, type Task } from './task';

const taskId = id('taskId');

const fields = z.object({
  title: line('Title', { max: LIMITS.title }),
  category: choice('Category', CATEGORIES),
  description: paragraphs('Description', { max: LIMITS.description }),
  budget: money('Budget', 100, 'Budget must be at least $1.'),
  dueDate: orElse(choice('Timeframe', TIMEFRAMES), 'Flexible'),
  location: line('Location', { max: LIMITS.location }),
  requirements: orElse(
    listOf(
      'Requirements',
      line('A requirement', { max: LIMITS.listEntry, optional: true }),
      LIMITS.listLength,
    ),
    [],
  ),
  preferredPaymentMethods: orElse(paymentMethods, []),
  paymentTerms: orElse(paymentTerms, ''),
  timeZone: z.optional(timeZone),
});

export const postTask = defineMutation({
  input: z.extend(fields, { taskId }),
  scope: taskScope,
  decide(rows, input, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    if (!mayPost(actor)) {
      return refuse('forbidden', 'Task Doers cannot post tasks. Change your profile type to post one.');
    }
    if (rows.get('tasks', input.taskId)) return refuse('conflict', 'This task has already been posted.');
    const place = locate(input.location, context.findPlace);
    if (isRefused(place)) return place;
    const task: Task = {
      id: input.taskId,
      creatorId: actor.id,
      ...pick(input, ['title', 'description', 'category', 'budget', 'requirements']),
      ...pick(input, ['preferredPaymentMethods', 'paymentTerms']),
      ...place,
      ...deadlineFor(input.dueDate, context.chosenAt, input.timeZone ?? actor.timeZone),
      status: 'open',
      termsRevision: 1,
      createdAt: context.now,
    };
    return { changes: { tasks: [task], taskEvents: [record(rows, task.id, 'posted', context)] } };
  },
});

/** Carries only the fields that changed, so that edits made on two devices both survive. */
export const editTask = defineMutation({
  input: z.extend(partial(fields), { taskId }),
  scope: taskScope,
  decide(rows, input, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    const before = moveTask(rows, input.taskId, 'edit', context);
    if (isRefused(before)) return before;
    const place = input.location === undefined ? {} : locate(input.location, context.findPlace);
    if (isRefused(place)) return place;
    const zone = input.timeZone ?? actor.timeZone;
    const deadline = input.dueDate && deadlineFor(input.dueDate, context.chosenAt, zone);
    const after = { ...edited(before, input), ...place, ...deadline };

    const terms = changesBetween(TASK_TERMS, before, after);
    const budget = changesBetween({ Budget: (task: Task) => formatMoney(task.budget) }, before, after);
    if (!terms.length && !budget.length) return { changes: { tasks: [after] } };
    if (
      rows.within('taskEvents', before.id).filter((e) => e.type === 'edited').length >= LIMITS.editsPerTask
    ) {
      return refuse('conflict', `A task can be edited ${LIMITS.editsPerTask} times. Post a new one instead.`);
    }
    const revision = before.termsRevision + (terms.length ? 1 : 0);
    const event = record(rows, before.id, 'edited', context, { revision, changes: [...terms, ...budget] });
    return { changes: { tasks: [{ ...after, termsRevision: revision }], taskEvents: [event] } };
  },
});

export const cancelTask = defineMutation({
  input: z.object({ taskId }),
  scope: taskScope,
  decide(rows, input, context) {
    const task = moveTask(rows, input.taskId, 'cancel', context);
    if (isRefused(task)) return task;
    return {
      changes: {
        tasks: [task],
        bids: rejectPendingBids(rows, task.id, 'task-cancelled'),
        taskEvents: [record(rows, task.id, 'cancelled', context)],
      },
    };
  },
});
