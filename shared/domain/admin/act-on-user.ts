import * as z from 'zod/mini';
import { cleanValue } from '../../values/input/clean';
import { choice, id, issue, orElse, paragraphs, Problem, reading, required } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { dropped } from '../files/attach';
import { PERSON_NOT_FOUND, personAggregate } from '../people/profile';
import { defineAdminMutation } from './admin-mutation';
import { MAX_SCORE, USER_ACTION_NAMES, USER_ACTIONS } from './user-actions';

const BAD_SCORE = phrase('admin.score', { max: MAX_SCORE });

const score = reading(z.union([z.string(), z.number()], { error: issue(BAD_SCORE) }), (typed) => {
  const text = cleanValue(typed);
  if (!text) return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SCORE ? Number(text) : new Problem(BAD_SCORE);
});

export const userActionInput = z
  .object({
    action: choice(phrase('field.the-action'), USER_ACTION_NAMES),
    reason: orElse(paragraphs(phrase('field.reason'), { max: LIMITS.reason, optional: true }), ''),
    chekrScore: orElse(score, null),
  })
  .check(
    z.refine(({ action, reason }) => reason || !USER_ACTIONS[action].needsReason, {
      path: ['reason'],
      error: issue(required(phrase('field.reason'))),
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

/** Links are not rows of the model, so this only allows one and records it. */
export const allowResetLink = defineAdminMutation({
  input: z.object({ userId: id('userId') }),
  writes: ({ userId }) => [personAggregate(userId)],
  decide(rows, { userId }, { actorId }) {
    // Otherwise a device left signed in would be a way round giving the current password.
    if (userId === actorId) return refuse('conflict', phrase('admin.own-password'));
    return rows.get('profiles', userId)?.status === 'active'
      ? { changes: {}, audit: { action: 'reset-link', personId: userId } }
      : refuse('conflict', phrase('admin.restore-first'));
  },
});
