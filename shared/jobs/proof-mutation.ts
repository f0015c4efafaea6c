import * as z from 'zod/mini';
import { attach, fileIds, fileScopes } from '../files/attach';
import { FILE_LIMITS } from '../files/limits';
import { count } from '../input/id';
import { orElse } from '../input/reading';
import { flag, paragraphs } from '../input/text';
import { together } from '../model/effects';
import { LIMITS } from '../model/limits';
import { defineMutation } from '../model/mutation';
import { invalid, isRefused } from '../model/refusal';
import { jobInput, moveJob } from './on-job';
import { proofId, type Proof } from './proof';

const photos = z.optional(fileIds('A checklist item', FILE_LIMITS.perChecklistItem));

/** Carries only what changed. The text lands at once, and the photos follow in their own lane. */
export const saveProof = defineMutation({
  input: z.extend(jobInput, {
    item: orElse(count('item'), 0),
    done: z.optional(flag('done')),
    note: z.optional(paragraphs('Note', { max: LIMITS.note, optional: true })),
    beforeIds: photos,
    afterIds: photos,
  }),
  scope: ({ taskId, beforeIds = [], afterIds = [] }) => ({
    writes: [{ kind: 'task', id: taskId }, ...fileScopes(...beforeIds, ...afterIds)],
  }),
  decide(rows, input, context) {
    const found = moveJob(rows, input, 'prove', context);
    if (isRefused(found)) return found;
    const { id: agreementId, taskId, task } = found.agreement;
    const { item } = input;
    if (item > task.checklist.length)
      return invalid({ item: `The checklist has ${task.checklist.length} items.` });

    const id = proofId(agreementId, item);
    const held = rows.get('proofs', id);
    const place = { to: { kind: 'task', id: taskId }, takes: 'images' } as const;
    const before = attach(rows, input.beforeIds, { ...place, held: held?.before }, context);
    if (isRefused(before)) return before;
    const after = attach(rows, input.afterIds, { ...place, held: held?.after }, context);
    if (isRefused(after)) return after;
    const done = input.done ?? held?.done ?? false;
    const proof: Proof = {
      ...{ id, taskId, agreementId, item, done },
      note: input.note ?? held?.note ?? '',
      before: before.attachments,
      after: after.attachments,
      doneAt: done ? (held?.doneAt ?? context.chosenAt) : null,
    };
    return together(before, after, { changes: { proofs: [proof] } });
  },
});
