/** Milliseconds since 1970, by the server's clock. */
export type Instant = number;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** When work was done, if it waited long enough in an outbox for that to show. Null if it came at once. */
export const writtenEarlier = ({ chosenAt, now }: { chosenAt: Instant; now: Instant }): Instant | null =>
  now - chosenAt >= MINUTE ? chosenAt : null;

/** A device's clock is corrected once it is this far out. Less is the network's delay. */
export const CLOCK_SLACK = 5000;
