import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import type { Context, Outcome } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { flag, id, issue, orElse, Problem, reading } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { readNumber } from '../../values/input/number';
import { isRefused } from '../../values/refusals/refusal';
import { MINUTE } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { whyNotInvitable } from '../people/dealings';
import { trackRecordChanged } from '../people/events';
import { historyLine } from './history';
import { endOpenTask, moveTask, pendingBids, rejected } from './steps';
import { closingTime } from './timers';
import type { Turn } from './turn';

const minutesIn = reading(
  z.union([z.number(), z.string()], { error: issue(phrase('task.order-no-hours')) }),
  (typed): number | Problem => {
    const hours = readNumber(typed, /h(ou)?rs?|h/i);
    return hours >= 0.25 && hours <= LIMITS.standingOrderHours
      ? Math.round(hours * 60)
      : new Problem(phrase('task.order-hours', { max: LIMITS.standingOrderHours }));
  },
);

export const standingOrder = z.pipe(
  z.object(
    {
      doerIds: reading(
        z.array(id(phrase('field.a-doer')), { error: issue(phrase('input.not-list', { field: 'doerIds' })) }),
        (ids) => {
          const distinct = [...new Set(ids)];
          return distinct.length && distinct.length <= LIMITS.standingOrderDoers
            ? distinct
            : new Problem(phrase('task.order-doers', { max: LIMITS.standingOrderDoers }));
        },
      ),
      hours: minutesIn,
      thenPublic: orElse(flag('thenPublic'), true),
    },
    { error: issue(phrase('task.order-shape')) },
  ),
  z.transform(({ hours, ...order }) => ({ ...order, minutes: hours })),
);

export function turnsFor(
  taskId: string,
  { doerIds, minutes, thenPublic }: z.output<typeof standingOrder>,
): Turn[] {
  return [...doerIds, ...(thenPublic ? [null] : [])].map((doerId, index) => ({
    id: `${taskId}~${index + 1}`,
    taskId,
    position: index + 1,
    doerId,
    minutes,
    status: index ? 'waiting' : 'offered',
  }));
}

const LAST_TURN = { declined: 'decline', lapsed: 'expire', skipped: 'part' } as const;

/** Ends the invited doer's turn, and gives the task to whoever is next. With nobody left, it closes. */
export function passOn(
  rows: RowSet,
  taskId: string,
  context: Context,
  outcome: 'declined' | 'lapsed' | 'skipped',
): Outcome {
  const task = moveTask(rows, taskId, 'pass-on', context);
  if (isRefused(task)) return task;

  const turns = rows.within('turns', taskId).sort((a, b) => a.position - b.position);
  const waiting = turns.filter(({ status }) => status === 'waiting');
  const next = waiting.find(({ doerId }) => !doerId || !whyNotInvitable(rows, task.creatorId, doerId));
  const ended = [
    ...turns.filter(({ status }) => status === 'offered').map((turn): Turn => ({ ...turn, status: outcome })),
    ...waiting
      .filter(({ position }) => !next || position < next.position)
      .map((turn): Turn => ({ ...turn, status: 'skipped' })),
  ];
  if (!next) {
    const closed = endOpenTask(rows, taskId, LAST_TURN[outcome], context);
    return isRefused(closed) ? closed : together(closed, { changes: { turns: ended } });
  }

  const { doerId, minutes } = next;
  const { now } = context;
  return {
    changes: {
      tasks: [
        {
          ...task,
          invitedDoerId: doerId,
          offerEndsAt: doerId ? now + minutes * MINUTE : null,
          closesAt: closingTime(task, now),
        },
      ],
      turns: [...ended, { ...next, status: 'offered' }],
      // A price that the last doer asked can still be accepted once the task is public.
      bids:
        doerId || outcome !== 'lapsed'
          ? pendingBids(rows, taskId).map((bid) => rejected(bid, 'offer-moved'))
          : [],
      taskEvents: [historyLine(rows, taskId, doerId ? 'offer-passed' : 'offer-opened', context)],
    },
    events: doerId ? [] : trackRecordChanged(task.creatorId),
  };
}
