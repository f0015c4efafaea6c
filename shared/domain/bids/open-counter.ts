import type { Instant } from '../../values/time/time';
import { standingCounter, type Bid, type Counter } from './bid';
import { hasRunOut } from './shelf-life';

/** The counter-offer that can still be accepted. A doer's lasts as long as their bid. */
export function openCounter(bid: Bid, now: Instant): Counter | undefined {
  const counter = standingCounter(bid);
  if (!counter || hasRunOut(bid, now)) return undefined;
  return counter.by === 'creator' && hasRunOut(counter, now) ? undefined : counter;
}

/** For one of the bid's two parties. */
export const sideOf = (bid: Bid, userId: string): Counter['by'] =>
  bid.doerId === userId ? 'doer' : 'creator';

/** The counter-offer that waits for this party's answer. */
export function counterToAnswer(bid: Bid, userId: string, now: Instant): Counter | undefined {
  const counter = openCounter(bid, now);
  return counter?.by === sideOf(bid, userId) ? undefined : counter;
}
