import * as z from 'zod/mini';
import { choice, id, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { options } from '../../values/input/options';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { instant } from '../../values/time/instant';
import { endDispute } from '../hires/disputes';
import { DISPUTE_OUTCOMES } from '../hires/job';
import { currentAgreement, TASK_NOT_FOUND } from '../tasks/steps';
import { defineAdminMutation } from './admin-mutation';

export const OWN_DISPUTE =
  'You are a party to this job, so another admin has to end its dispute. If there is none, give the admin role to someone whom both sides trust.';

/** `openedAt` names the dispute that the admin read, so that a verdict cannot land on a later one. */
export const resolveDispute = defineAdminMutation({
  input: z.object({
    taskId: id('taskId'),
    outcome: choice('Outcome', options(DISPUTE_OUTCOMES)),
    note: paragraphs('Note', { max: LIMITS.note }),
    openedAt: z.optional(instant('openedAt')),
  }),
  writes: ({ taskId }) => [{ kind: 'task', id: taskId }],
  decide(rows, { taskId, outcome, note, openedAt }, context) {
    if (!rows.get('tasks', taskId)) return TASK_NOT_FOUND;
    const { dispute, disputedAt, creatorId, doerId } =
      currentAgreement(rows.within('agreements', taskId)) ?? {};
    if (disputedAt && [creatorId, doerId].includes(context.actorId)) return refuse('forbidden', OWN_DISPUTE);
    if (openedAt && disputedAt && openedAt !== disputedAt)
      return refuse('conflict', 'That dispute was ended, and another has been opened since. Read it first.');
    const ended = endDispute(rows, taskId, outcome, note, context);
    if (isRefused(ended)) return ended;
    const personId = dispute?.openedBy ?? null;
    return { ...ended, audit: { action: `dispute-${outcome}`, personId, targetId: taskId, note } };
  },
});
