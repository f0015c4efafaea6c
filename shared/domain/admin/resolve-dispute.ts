import * as z from 'zod/mini';
import { choice, id, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { options } from '../../values/input/options';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { instant } from '../../values/time/instant';
import { phrase } from '../../values/words/phrase';
import { endDispute } from '../hires/disputes';
import { DISPUTE_OUTCOMES } from '../hires/job';
import { currentAgreement, TASK_NOT_FOUND } from '../tasks/steps';
import { defineAdminMutation } from './admin-mutation';

export const OWN_DISPUTE = phrase('admin.own-dispute');

/** `openedAt` names the dispute that the admin read, so that a verdict cannot land on a later one. */
export const resolveDispute = defineAdminMutation({
  input: z.object({
    taskId: id('taskId'),
    outcome: choice(phrase('field.outcome'), options(DISPUTE_OUTCOMES)),
    note: paragraphs(phrase('field.note'), { max: LIMITS.note }),
    openedAt: z.optional(instant('openedAt')),
  }),
  writes: ({ taskId }) => [{ kind: 'task', id: taskId }],
  decide(rows, { taskId, outcome, note, openedAt }, context) {
    if (!rows.get('tasks', taskId)) return TASK_NOT_FOUND;
    const { dispute, disputedAt, creatorId, doerId } =
      currentAgreement(rows.within('agreements', taskId)) ?? {};
    if (disputedAt && [creatorId, doerId].includes(context.actorId)) return refuse('forbidden', OWN_DISPUTE);
    if (openedAt && disputedAt && openedAt !== disputedAt)
      return refuse('conflict', phrase('admin.newer-dispute'));
    const ended = endDispute(rows, taskId, outcome, note, context);
    if (isRefused(ended)) return ended;
    const personId = dispute?.openedBy ?? null;
    return { ...ended, audit: { action: `dispute-${outcome}`, personId, targetId: taskId, note } };
  },
});
