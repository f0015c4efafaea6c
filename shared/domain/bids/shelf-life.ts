import * as z from 'zod/mini';
import type { Effects } from '../../kernel/effects';
import type { Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { invalid, refuse, type Refused } from '../../values/refusals/refusal';
import { instant } from '../../values/time/instant';
import type { Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { historyLine } from '../tasks/history';
import { rejected } from '../tasks/steps';
import { isDue } from '../tasks/timers';
import { sideOf, standingCounter, type Bid, type Counter } from './bid';

/** `sendBy` is a condition on arriving, and is not stored. `validUntil` is part of the offer. */
export const shelfLife = {
  sendBy: z.nullish(instant(phrase('field.send-by'))),
  validUntil: z.nullish(instant(phrase('field.valid-until'))),
};

type ShelfLife = Partial<Record<keyof typeof shelfLife, Instant | null>>;

const inOwnZone = (rows: RowSet, moment: Instant, { actorId }: Context) => ({
  moment,
  timeZone: rows.get('profiles', actorId)?.timeZone ?? 'UTC',
});

/** Whether an offer has come too late by its own terms. */
export function checkShelfLife(rows: RowSet, offer: ShelfLife, context: Context): Refused | null {
  for (const field of ['sendBy', 'validUntil'] as const) {
    const at = offer[field] ?? null;
    if (at === null || !isDue(at, context.now)) continue;
    if (at <= context.chosenAt) return invalid({ [field]: phrase('time.passed') });
    return refuse('conflict', phrase('bid.arrived-late', { time: inOwnZone(rows, at, context) }));
  }
  return null;
}

export const hasRunOut = ({ validUntil }: { validUntil: Instant | null }, now: Instant) =>
  isDue(validUntil, now);

/** True from its time on, though the server's sweep or its news may come later. */
export const hasExpired = (bid: Pick<Bid, 'status' | 'rejectedBecause' | 'validUntil'>, now: Instant) =>
  bid.rejectedBecause === 'expired' || (bid.status === 'pending' && hasRunOut(bid, now));

/** Whether an offer that is being accepted has run out. The timer may not have come round to it yet. */
export function checkStillValid(
  rows: RowSet,
  { validUntil }: { validUntil: Instant | null },
  context: Context,
): Refused | null {
  return validUntil !== null && isDue(validUntil, context.now)
    ? refuse('conflict', phrase('bid.no-longer-valid', { time: inOwnZone(rows, validUntil, context) }))
    : null;
}

export const expireBid = (rows: RowSet, bid: Bid, context: Context): Effects => ({
  changes: {
    bids: [rejected(bid, 'expired')],
    taskEvents: [historyLine(rows, bid.taskId, 'bid-expired', context, { bidId: bid.id })],
  },
});

/** The counter-offer that can still be accepted. A doer's lasts as long as their bid. */
export function openCounter(bid: Bid, now: Instant): Counter | undefined {
  const counter = standingCounter(bid);
  if (!counter || hasRunOut(bid, now)) return undefined;
  return counter.by === 'creator' && hasRunOut(counter, now) ? undefined : counter;
}

/** The counter-offer that waits for this party's answer. */
export function counterToAnswer(bid: Bid, userId: string, now: Instant): Counter | undefined {
  const counter = openCounter(bid, now);
  return counter?.by === sideOf(bid, userId) ? undefined : counter;
}
