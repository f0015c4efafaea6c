import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { pick } from '../../kernel/fields';
import { defineMutation, type Context, type Outcome, type Scope } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { flag, id, orElse } from '../../values/input/fields';
import { invalid, isRefused, refuse } from '../../values/refusals/refusal';
import { MINUTE } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { attach } from '../files/attach';
import { summaryOf } from '../outlines/outline';
import { whyNotInvitable } from '../people/dealings';
import { trackRecordChanged } from '../people/events';
import { mayPost } from '../people/person';
import { actorOf, DOERS_CANNOT_POST, PERSON_NOT_FOUND, personAggregate } from '../people/profile';
import { whereIs } from '../properties/posting';
import { propertyAggregate } from '../properties/property';
import { repeatFields, seriesFrom } from '../series/series';
import { addressAfter } from './address';
import { readContact } from './contact';
import { chosenDeadline } from './deadline';
import { defectField, fromDefect } from './defect-task';
import { historyLine } from './history';
import { saysWhere, taskFields, whereFields } from './inputs';
import { standingOrder, turnsFor } from './standing-order';
import { taskKey, taskScope, withImages } from './steps';
import { NEW_TASK, type Task } from './task';
import { storeOutline } from './task-outline';
import { closingTime } from './timers';

const taskId = id('taskId');

const inviteesOf = (input: { invitedDoerId: string | null; standingOrder: { doerIds: string[] } | null }) =>
  input.standingOrder?.doerIds ?? (input.invitedDoerId ? [input.invitedDoerId] : []);

export const postFields = z.extend(taskFields, {
  taskId,
  ...whereFields,
  invitedDoerId: orElse(z.nullable(id('invitedDoerId')), null),
  standingOrder: orElse(z.nullable(standingOrder), null),
  inviteByLink: orElse(flag('inviteByLink'), false),
  ...repeatFields,
  ...defectField,
});

export type Posting = z.output<typeof postFields>;

export const postScope = (input: Posting): Scope => ({
  writes: [
    ...withImages(input.taskId, input.imageIds),
    ...(input.repeat ? [{ kind: 'series', id: input.taskId } as const] : []),
    ...(input.defect ? taskScope(input.defect).writes : []),
  ],
  reads: [
    ...inviteesOf(input).map(personAggregate),
    ...(input.propertyId ? [propertyAggregate(input.propertyId)] : []),
  ],
});

export function decidePost(
  rows: RowSet,
  input: Posting,
  context: Context,
  batch: Task['batch'] = null,
): Outcome {
  const actor = actorOf(rows, context);
  if (isRefused(actor)) return actor;
  if (!mayPost(actor)) return DOERS_CANNOT_POST;
  if (rows.get('tasks', input.taskId)) return refuse('conflict', phrase('task.already-posted'));
  const invitees = inviteesOf(input);
  // A device may know a favourite or a past hire by name alone.
  const uninvitable = invitees
    .map((doerId) => whyNotInvitable(rows, actor.id, doerId))
    .find((why) => why && !(context.partial && why === PERSON_NOT_FOUND));
  if (uninvitable) return uninvitable;
  if (input.inviteByLink && invitees.length) return invalid({ inviteByLink: phrase('task-link.or-doer') });
  const where = whereIs(rows, input, context);
  if (isRefused(where)) return where;
  const { place, site, taskProperties } = where;
  const contact = readContact(site, context);
  if (isRefused(contact)) return contact;
  const source = fromDefect(rows, input, context);
  if (isRefused(source)) return source;
  const images = attach(
    rows,
    input.imageIds,
    { to: { kind: 'task', id: input.taskId }, takes: 'images', lent: source.lent },
    context,
  );
  if (isRefused(images)) return images;

  const { standingOrder: order, timeZone = actor.timeZone } = input;
  const deadline = chosenDeadline(input.dueDate, input.dueOn, timeZone, context);
  if (isRefused(deadline)) return deadline;
  const task: Task = {
    ...NEW_TASK,
    id: input.taskId,
    creatorId: actor.id,
    ...pick(input, ['title', 'description', 'category', 'budget', 'requirements', 'checklist']),
    ...pick(input, ['preferredPaymentMethods', 'paymentTerms']),
    invitedDoerId: input.inviteByLink ? actor.id : (invitees[0] ?? null),
    offerEndsAt: order && context.now + order.minutes * MINUTE,
    batch,
    ...place,
    ...deadline,
    outlineSummary: input.outline && summaryOf(input.outline),
    images: images.attachments,
    closesAt: closingTime(deadline, context.now),
    createdAt: context.now,
  };
  const series = seriesFrom(task, input, timeZone, context);
  if (isRefused(series)) return series;
  return together(images, storeOutline(task.id, input.outline), {
    changes: {
      tasks: [task],
      defectTasks: source.defectTasks,
      taskProperties,
      addresses: addressAfter(
        rows,
        task,
        { ...site, ...contact, location: input.location || undefined },
        context,
      ),
      turns: order ? turnsFor(task.id, order) : [],
      series,
      taskEvents: [historyLine(rows, task.id, 'posted', context)],
    },
    events: trackRecordChanged(actor.id),
  });
}

/** With `invitedDoerId` it is private: only that doer sees it. A standing order invites several in turn. */
export const postTask = defineMutation({
  input: postFields.check(saysWhere),
  subject: { key: taskKey, does: 'make' },
  scope: postScope,
  decide: decidePost,
});
