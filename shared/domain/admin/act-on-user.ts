import * as z from 'zod/mini';
import { choice } from '../../values/input/choice';
import { cleanValue } from '../../values/input/clean';
import { id } from '../../values/input/id';
import { LIMITS } from '../../values/input/limits';
import { orElse, Problem, reading } from '../../values/input/reading';
import { paragraphs } from '../../values/input/text';
import { refuse } from '../../values/refusals/refusal';
import { dropped } from '../files/attach';
import { PERSON_NOT_FOUND, personAggregate } from '../people/actor';
import { defineAdminMutation } from './admin-mutation';
import { MAX_SCORE, USER_ACTION_NAMES, USER_ACTIONS } from './user-actions';

const BAD_SCORE = `The score must be a whole number from 0 to ${MAX_SCORE}.`;

const score = reading(z.union([z.string(), z.number()], { error: BAD_SCORE }), (typed) => {
  const text = cleanValue(typed);
  if (!text) return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SCORE ? Number(text) : new Problem(BAD_SCORE);
});

export const userActionInput = z
  .object({
    action: choice('The action', USER_ACTION_NAMES),
    reason: orElse(paragraphs('Reason', { max: LIMITS.reason, optional: true }), ''),
    chekrScore: orElse(score, null),
  })
  .check(
    z.refine(({ action, reason }) => reason || !USER_ACTIONS[action].needsReason, {
      path: ['reason'],
      error: 'Reason is required.',
      when: ({ issues }) => !issues.length,
    }),
  );

export const actOnUser = defineAdminMutation({
  input: z.safeExtend(userActionInput, {
    userId: id('userId'),
    batchId: orElse(z.nullable(id('batchId')), null),
  }),
  writes: ({ userId }) => [personAggregate(userId)],
  decide(rows, { action, userId, batchId, ...given }, { actorId, now }) {
    const before = rows.get('profiles', userId);
    if (!before || before.status === 'deleted') return PERSON_NOT_FOUND;
    const { whyNot, change } = USER_ACTIONS[action];
    const obstacle = whyNot(before, actorId);
    if (obstacle) return refuse('conflict', obstacle);
    const after = { ...before, ...change({ ...given, now }), updatedAt: now };
    return {
      changes: { profiles: [after] },
      events: dropped(before.verificationDocuments, after.verificationDocuments),

      audit: { action, personId: userId, targetId: batchId, note: given.reason },
      ownMatter: action === 'approve-verification' && userId === actorId,
    };
  },
});
