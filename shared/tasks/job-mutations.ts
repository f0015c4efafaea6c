import * as z from 'zod/mini';
import { paragraphs } from '../input/text';
import type { ChangeOrder } from '../jobs/job';
import { jobInput, moveJob, type JobInput } from '../jobs/on-job';
import { recount } from '../model/events';
import { LIMITS } from '../model/limits';
import { defineMutation, type Context, type Effects, type Outcome } from '../model/mutation';
import { isRefused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import { DAY } from '../model/time';
import { isReviewable } from '../reviews/eligibility';
import type { Agreement } from './agreement';
import { record } from './history';
import type { TaskAction } from './lifecycle';
import { taskScope } from './steps';
import type { TaskEventType } from './task';
import { DAYS_TO_CONFIRM, DAYS_TO_REVIEW } from './timers';

const withReason = (label: string) =>
  z.extend(jobInput, { reason: paragraphs(label, { max: LIMITS.reason }) });

export interface Step {
  action: TaskAction;
  event: TaskEventType;
  change: (agreement: Agreement, context: Context, reason: string) => Partial<Agreement>;
}

export function ending(
  agreement: Agreement,
  status: Agreement['status'],
  { now }: Context,
): Partial<Agreement> {
  const reviewsCloseAt = isReviewable({ ...agreement, status }) ? now + DAYS_TO_REVIEW * DAY : null;
  const changeOrders = agreement.changeOrders.map((order): ChangeOrder =>
    order.status === 'proposed' ? { ...order, status: 'lapsed', decidedAt: now } : order,
  );
  return {
    status,
    endedAt: now,
    completesAt: null,
    reviewsCloseAt,
    changeOrders,
    proposedAppointment: null,
    remindAt: null,
  };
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
  input: JobInput & { reason?: string },
  context: Context,
): Outcome {
  const found = moveJob(rows, input, step.action, context);
  if (isRefused(found)) return found;
  const { taskId, reason = '' } = input;
  const { task, agreement: before } = found;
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

function stepMutation<Raw, Input extends JobInput>(step: Step, input: z.ZodMiniType<Input, Raw>) {
  return defineMutation({
    input,
    scope: taskScope,
    decide: (rows, read, context) => takeStep(step, rows, read, context),
  });
}

export const startJob = stepMutation(START, jobInput);
export const finishJob = stepMutation(FINISH, jobInput);
export const requestChanges = stepMutation(REQUEST_CHANGES, withReason('What needs changing'));
export const completeJob = stepMutation(COMPLETE, jobInput);
export const callOffJob = stepMutation(CALL_OFF, withReason('Reason'));
