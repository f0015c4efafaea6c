import * as z from 'zod/mini';
import { id } from '../input/id';
import { paragraphs } from '../input/text';
import { recount } from '../model/events';
import { LIMITS } from '../model/limits';
import { defineMutation, type Context, type Effects, type Outcome } from '../model/mutation';
import { isRefused, refuse } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import { DAY } from '../model/time';
import { isReviewable } from '../reviews/eligibility';
import { currentAgreement, latestAgreement, type Agreement } from './agreement';
import { record } from './history';
import type { TaskAction } from './lifecycle';
import { moveTask, taskScope } from './steps';
import type { TaskEventType } from './task';
import { DAYS_TO_CONFIRM, DAYS_TO_REVIEW } from './timers';

/** Naming the agreement keeps work that was queued for one hire from landing on a later one. */
const job = z.object({ taskId: id('taskId'), agreementId: z.optional(id('agreementId')) });

const withReason = (label: string) => z.extend(job, { reason: paragraphs(label, { max: LIMITS.reason }) });

interface Step {
  action: TaskAction;
  event: TaskEventType;
  change: (agreement: Agreement, context: Context, reason: string) => Partial<Agreement>;
}

function ending(agreement: Agreement, status: Agreement['status'], { now }: Context): Partial<Agreement> {
  const reviewsCloseAt = isReviewable({ ...agreement, status }) ? now + DAYS_TO_REVIEW * DAY : null;
  return { status, endedAt: now, completesAt: null, reviewsCloseAt };
}

const START: Step = { action: 'start', event: 'started', change: (_, { now }) => ({ startedAt: now }) };

const FINISH: Step = {
  action: 'finish',
  event: 'marked-done',
  change: ({ startedAt }, { now }) => ({
    startedAt: startedAt ?? now,
    markedDoneAt: now,
    completesAt: now + DAYS_TO_CONFIRM * DAY,
  }),
};

const REQUEST_CHANGES: Step = {
  action: 'request-changes',
  event: 'changes-requested',
  change: () => ({ markedDoneAt: null, completesAt: null }),
};

export const COMPLETE: Step = {
  action: 'complete',
  event: 'completed',
  change: (agreement, context) => ending(agreement, 'completed', context),
};

const CALL_OFF: Step = {
  action: 'call-off',
  event: 'called-off',
  change: (agreement, context, reason) => ({
    ...ending(agreement, 'called-off', context),
    calledOffBy: context.actorId,
    calledOffReason: reason,
  }),
};

/** Moves a hired task and its agreement one step on. */
export function takeStep(
  step: Step,
  rows: RowSet,
  { taskId, agreementId, reason = '' }: z.output<typeof job> & { reason?: string },
  context: Context,
): Outcome {
  const agreements = rows.within('agreements', taskId);
  const before = currentAgreement(agreements);
  const own = agreements.filter((one) => [one.creatorId, one.doerId].includes(context.actorId));
  const meant = agreementId ? own.find((one) => one.id === agreementId) : latestAgreement(own);
  if (meant?.status === 'called-off') return refuse('conflict', 'This job has been called off.');
  const task = moveTask(rows, taskId, step.action, context);
  if (isRefused(task)) return task;
  if (!before || (agreementId && !meant)) return refuse('not-found', 'Agreement not found.');

  const agreement = { ...before, ...step.change(before, context, reason) };
  const bid = rows.get('bids', agreement.id);
  const changes: Effects['changes'] = {
    tasks: [task],
    agreements: [agreement],
    taskEvents: [record(rows, taskId, step.event, context, { bidId: agreement.id, note: reason })],
  };
  if (bid && agreement.status === 'called-off')
    changes.bids = [{ ...bid, status: 'rejected', rejectedBecause: 'called-off' }];
  return { changes, events: agreement.endedAt ? recount(agreement.creatorId, agreement.doerId) : [] };
}

function stepMutation<Raw, Input extends z.output<typeof job>>(step: Step, input: z.ZodMiniType<Input, Raw>) {
  return defineMutation({
    input,
    scope: taskScope,
    decide: (rows, read, context) => takeStep(step, rows, read, context),
  });
}

export const startJob = stepMutation(START, job);
export const finishJob = stepMutation(FINISH, job);
export const requestChanges = stepMutation(REQUEST_CHANGES, withReason('What needs changing'));
export const completeJob = stepMutation(COMPLETE, job);
export const callOffJob = stepMutation(CALL_OFF, withReason('Reason'));
