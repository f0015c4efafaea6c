import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { edited, idsOf, pick } from '../../kernel/fields';
import { defineMutation } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { id, partial } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { locate } from '../../values/places/locate';
import { changesBetween } from '../../values/refusals/change';
import { isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { isDay } from '../../values/time/day';
import { phrase } from '../../values/words/phrase';
import { editLogOf } from '../edits/edit-log';
import { fileListChange, listChange } from '../edits/list-change';
import { Merge, wasField } from '../edits/merge';
import { attach } from '../files/attach';
import { outlineWasField } from '../outlines/inputs';
import { summaryOf } from '../outlines/outline';
import { outlineChanges } from '../outlines/outline-changes';
import { whyNoDealings } from '../people/dealings';
import { trackRecordChanged } from '../people/events';
import { actorOf } from '../people/profile';
import { addressAfter, NO_ADDRESS, placeStands } from './address';
import { mergeContact } from './contact';
import { chosenDeadline } from './deadline';
import { historyLine } from './history';
import { publicFields, taskFields } from './inputs';
import { moveTask, taskKey, withImages } from './steps';
import { BUDGET_TERM, TASK_TERMS, type Task } from './task';
import { outlineAfter, outlineIn, storeOutline } from './task-outline';
import { closingTime } from './timers';

const taskId = id('taskId');

export function checkRoomForEdit(rows: RowSet, task: Task): Refused | null {
  const edits = rows
    .within('taskEvents', task.id)
    .filter(({ type }) => type === 'edited' || type === 'reopened');
  return edits.length < LIMITS.editsPerTask
    ? null
    : refuse('conflict', phrase('task.too-many-edits', { max: LIMITS.editsPerTask }));
}

const TEXTS = {
  title: phrase('field.title'),
  description: phrase('field.description'),
  paymentTerms: phrase('field.payment-terms'),
  accessNotes: phrase('field.access-notes'),
};

const lists = z.partial(
  z.object({
    imageIds: fileListChange,
    requirements: listChange,
    checklist: listChange,
    preferredPaymentMethods: listChange,
  }),
);

/** A street belongs to the town that its author saw, even if another device has moved the task since. */
function withTownOfStreet<
  Edit extends { location?: string; streetAddress?: string; was?: { location?: string } },
>(edit: Edit, task?: Task): Edit {
  const seen = edit.streetAddress !== undefined && task?.status === 'open' && edit.was?.location;
  return seen && seen !== task.location ? { ...edit, location: edit.location ?? seen } : edit;
}

/**
 * Carries only what changed, so that edits made on two devices both survive. A whole list replaces the stored
 * one. The address is no term, and can still be corrected after hiring.
 */
export const editTask = defineMutation({
  input: z.extend(partial(taskFields), { taskId, lists: z.optional(lists), ...wasField, ...outlineWasField }),
  subject: { key: taskKey, does: 'edit' },
  scope: ({ taskId: id, imageIds = [], lists }, actorId) => ({
    writes: [...withImages(id, [...imageIds, ...(lists?.imageIds?.add ?? [])]), editLogOf(actorId, id)],
  }),
  decide(rows, given, context) {
    const actor = actorOf(rows, context);
    if (isRefused(actor)) return actor;
    const sent = withTownOfStreet(given, rows.get('tasks', given.taskId));
    const editsTask = Object.entries({ ...sent, ...sent.lists }).some(
      ([name, value]) =>
        value !== undefined && (name in publicFields || name === 'dueDate' || name === 'dueOn'),
    );
    const before = moveTask(rows, sent.taskId, editsTask ? 'edit' : 'edit-address', context);
    if (isRefused(before)) return before;
    const obstacle = editsTask && before.invitedDoerId && whyNoDealings(rows, actor.id, before.invitedDoerId);
    if (obstacle) return obstacle;

    const merge = new Merge(rows, before.id, context);
    const address = { ...NO_ADDRESS, ...rows.get('addresses', before.id) };
    const { location, streetAddress, contactName, contactPhone, ...held } = {
      ...before,
      ...address,
      imageIds: idsOf(before.images),
    };
    const overtaken = !placeStands(merge, { location, streetAddress }, sent) && {
      location: undefined,
      streetAddress: undefined,
    };
    const input = merge.edit(held, { ...sent, ...overtaken }, { shape: taskFields.shape, texts: TEXTS });
    if (isRefused(input)) return input;
    const contact = mergeContact(merge, { contactName, contactPhone }, sent, context);
    if (isRefused(contact)) return contact;
    const site = { ...pick(input, ['location', 'streetAddress', 'accessNotes']), ...contact };
    if (!editsTask)
      return together(merge.effects, {
        changes: { addresses: addressAfter(rows, before, site, context) },
      });

    const place = input.location === undefined ? {} : locate(input.location, context.findPlace);
    if (isRefused(place)) return place;
    const gallery = { to: { kind: 'task', id: before.id }, takes: 'images', held: before.images } as const;
    const images = attach(rows, input.imageIds, gallery, context);
    if (isRefused(images)) return images;
    const { dueDate, dueOn = before.dueOn, timeZone = actor.timeZone } = input;
    // A day that is sent back as it stands is no new choice, even once it has passed.
    const moved = dueDate && !(isDay(dueDate) && dueDate === before.dueDate);
    const deadline = moved ? chosenDeadline(dueDate, dueOn, timeZone, context) : undefined;
    if (deadline && isRefused(deadline)) return deadline;
    const closesAt = deadline ? closingTime(deadline, context.now) : before.closesAt;
    const heldOutline = outlineIn(rows.get('outlines', before.id));
    const outlined = outlineAfter(merge, heldOutline, input);
    if (isRefused(outlined)) return outlined;
    const { outline } = outlined;
    const after = {
      ...edited(before, input),
      dueOn: dueOn && isDay(before.dueDate),
      ...place,
      ...deadline,
      closesAt,
      ...(outline !== heldOutline && { outlineSummary: outline && summaryOf(outline) }),
      images: images.attachments,
    };
    const parts = together(
      images,
      merge.effects,
      ...(outline === heldOutline ? [] : [storeOutline(before.id, outline)]),
    );
    const addresses = addressAfter(rows, after, site, context);

    const terms = [...changesBetween(TASK_TERMS, before, after), ...outlineChanges(heldOutline, outline)];
    const changes = [...terms, ...changesBetween(BUDGET_TERM, before, after)];
    if (!changes.length) return together(parts, { changes: { tasks: [after], addresses } });
    const revision = before.termsRevision + (terms.length ? 1 : 0);
    return (
      checkRoomForEdit(rows, before) ??
      together(parts, {
        changes: {
          tasks: [{ ...after, termsRevision: revision }],
          addresses,
          taskEvents: [historyLine(rows, before.id, 'edited', context, { revision, changes })],
        },
        events: after.category === before.category ? [] : trackRecordChanged(actor.id),
      })
    );
  },
});
