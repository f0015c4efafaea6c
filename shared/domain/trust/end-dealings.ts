import * as z from 'zod/mini';
import { NO_EFFECTS, together, type Effects } from '../../kernel/effects';
import { defineMutation, type Context, type Outcome } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { id } from '../../values/input/fields';
import { isRefused } from '../../values/refusals/refusal';
import { whyAbsent, whyNoDealings } from '../people/dealings';
import { historyLine } from '../tasks/history';
import { passOn } from '../tasks/standing-order';
import { endOpenTask, pendingBids, rejected, taskScope } from '../tasks/steps';
import type { Task } from '../tasks/task';
import type { Turn } from '../tasks/turn';

const areParted = (rows: RowSet, oneId: string, otherId: string) =>
  Boolean(whyAbsent(rows, oneId) ?? whyNoDealings(rows, oneId, otherId));

function endInvitation(rows: RowSet, task: Task, context: Context): Outcome {
  if (task.offerEndsAt && !whyAbsent(rows, task.creatorId)) return passOn(rows, task.id, context, 'skipped');
  const closed = endOpenTask(rows, task.id, 'part', context);
  const turns = rows
    .within('turns', task.id)
    .flatMap((turn): Turn[] => (/offered|waiting/.test(turn.status) ? [{ ...turn, status: 'skipped' }] : []));
  return isRefused(closed) ? closed : together(closed, { changes: { turns } });
}

/** Once for each suspension, however often this runs. */
function warnOfSuspension(rows: RowSet, taskId: string, context: Context): Effects {
  const agreement = rows.within('agreements', taskId).find(({ status }) => status === 'live');
  const parties = agreement ? [agreement.creatorId, agreement.doerId] : [];
  const suspended = parties.map((id) => rows.get('profiles', id)).find((one) => one?.status === 'suspended');
  if (!agreement || !suspended) return NO_EFFECTS;
  const warned = rows
    .within('taskEvents', taskId)
    .some(({ type, createdAt }) => type === 'party-suspended' && createdAt >= suspended.updatedAt);
  const event = historyLine(rows, taskId, 'party-suspended', context, { bidId: agreement.id });
  return warned ? NO_EFFECTS : { changes: { taskEvents: [event] } };
}

/**
 * Run by the server after a block or a suspension, until it changes nothing. Each run ends one invitation or pending
 * bid between people who can no longer deal. A job that is agreed goes on.
 */
export const endDealings = defineMutation({
  input: z.object({ taskId: id('taskId') }),
  scope: taskScope,
  decide(rows, { taskId }, context) {
    const task = rows.get('tasks', taskId);
    if (task?.status !== 'open') return warnOfSuspension(rows, taskId, context);
    if (task.invitedDoerId && areParted(rows, task.creatorId, task.invitedDoerId))
      return endInvitation(rows, task, context);
    const bid = pendingBids(rows, taskId).find(({ doerId }) => areParted(rows, task.creatorId, doerId));
    if (!bid) return NO_EFFECTS;
    const event = historyLine(rows, taskId, 'bid-ended', context, { bidId: bid.id });
    return { changes: { bids: [rejected(bid, 'unavailable')], taskEvents: [event] } };
  },
});
