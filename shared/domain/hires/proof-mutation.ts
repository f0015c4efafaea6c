import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { idsOf } from '../../kernel/fields';
import { defineMutation, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { count, flag, orElse, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { invalid, isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { HOUR } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { fileListChange } from '../edits/list-change';
import { wasField } from '../edits/merge';
import { attach, fileIds, fileScopes } from '../files/attach';
import { FILE_LIMITS } from '../files/limits';
import { historyLine, type TaskEvent } from '../tasks/history';
import { isDue } from '../tasks/timers';
import type { Agreement } from './agreement';
import { jobInput, moveJob, ownAgreement, type JobInput } from './on-job';
import { BLANK_PROOF, DAYS_TO_ADD, proofId, reportClosesAt, type Proof } from './proof';
import { enterLate, enterLive, type ProofEntry } from './proof-entry';

const photos = z.optional(fileIds(phrase('field.a-checklist-item'), FILE_LIMITS.perChecklistItem));

const ONLY_ADDS = refuse('conflict', phrase('job.report-only-adds'));

function findJob(rows: RowSet, input: JobInput, context: Context): Agreement | Refused {
  const own = ownAgreement(rows, input, context);
  if (own?.endedAt && own.doerId === context.actorId) {
    return isDue(reportClosesAt(own), context.now)
      ? refuse('conflict', phrase('job.report-closed', { days: DAYS_TO_ADD }))
      : own;
  }
  const found = moveJob(rows, input, 'prove', context);
  return isRefused(found) ? found : found.agreement;
}

const contentOf = ({ done, note, otherNotes, before, after }: Proof) =>
  JSON.stringify([done, note, otherNotes, before, after]);

const takesAway = (held: Proof, entry: ProofEntry) =>
  (entry.done === false && held.done) ||
  (entry.note === '' && held.note !== '') ||
  (['before', 'after'] as const).some((side) =>
    idsOf(held[side]).some(
      (id) =>
        entry.lists?.[`${side}Ids`]?.remove?.includes(id) ?? entry[`${side}Ids`]?.includes(id) === false,
    ),
  );

/** One line of history, and so one alert, for all that arrives together. */
function announce(rows: RowSet, { id: bidId, taskId }: Agreement, context: Context): TaskEvent[] {
  const told = rows
    .within('taskEvents', taskId)
    .some((one) => one.type === 'report-added' && one.bidId === bidId && one.createdAt > context.now - HOUR);
  return told
    ? []
    : [historyLine(rows, taskId, 'report-added', { ...context, chosenAt: context.now }, { bidId })];
}

/** Carries only what changed. The text lands at once, and the photos follow in their own lane. */
const saveProof = defineMutation({
  input: z.extend(jobInput, {
    item: orElse(count('item'), 0),
    done: z.optional(flag('done')),
    note: z.optional(paragraphs(phrase('field.note'), { max: LIMITS.note, optional: true })),
    beforeIds: photos,
    afterIds: photos,
    lists: z.optional(z.partial(z.object({ beforeIds: fileListChange, afterIds: fileListChange }))),
    ...wasField,
  }),
  subject: {
    key: ({ agreementId, taskId, item }) => `proof ${agreementId ?? taskId} ${item ?? 0}`,
    does: 'edit',
  },
  scope: ({ taskId, beforeIds = [], afterIds = [], lists }) => ({
    writes: [
      { kind: 'task', id: taskId },
      ...fileScopes(...beforeIds, ...afterIds),
      ...fileScopes(...(lists?.beforeIds?.add ?? []), ...(lists?.afterIds?.add ?? [])),
    ],
  }),
  decide(rows, input, context) {
    const agreement = findJob(rows, input, context);
    if (isRefused(agreement)) return agreement;
    const { id: agreementId, taskId, task, endedAt } = agreement;
    const { item } = input;
    if (item > task.checklist.length)
      return invalid({ item: phrase('job.no-such-item', { count: task.checklist.length }) });

    const id = proofId(agreementId, item);
    const held = rows.get('proofs', id) ?? { id, taskId, agreementId, item, ...BLANK_PROOF };
    const entered = (endedAt ? enterLate : enterLive)(held, input, context);
    const most = LIMITS.photosKept;
    if (entered.before.length > most || entered.after.length > most)
      return refuse('conflict', phrase('job.too-many-photos', { max: most }));
    if (entered.otherNotes.length > LIMITS.otherVersions)
      return refuse('conflict', phrase('job.too-many-notes', { max: LIMITS.otherVersions }));

    const place = { to: { kind: 'task', id: taskId }, takes: 'images' } as const;
    const before = attach(rows, entered.before, { ...place, held: held.before }, context);
    if (isRefused(before)) return before;
    const after = attach(rows, entered.after, { ...place, held: held.after }, context);
    if (isRefused(after)) return after;
    const proof: Proof = { ...entered, before: before.attachments, after: after.attachments };

    if (endedAt && contentOf(proof) === contentOf(held))
      return takesAway(held, input) ? ONLY_ADDS : { changes: {} };
    const taskEvents = endedAt ? announce(rows, agreement, context) : [];
    return together(before, after, { changes: { proofs: [proof], taskEvents } });
  },
});

export const PROOF_MUTATIONS = {
  'proof.save': saveProof,
};
