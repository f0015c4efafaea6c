import { shown, type RowOf } from '../../kernel/row';
import { DAY, HOUR, type Instant } from '../../values/time/time';
import type { Timeframe } from '../../values/time/timeframes';
import { atWallClock, dayIn, isoDay, wallClock } from '../../values/time/zones';

export const DEADLINE_FIELDS = {
  /** The timeframe as chosen. It goes stale, so screens show `dueDay`. */
  dueDate: shown<Timeframe>(),
  /** The calendar day in the author's zone, the same for every viewer: "2026-03-16". Null when flexible. */
  dueDay: shown<string | null>(),
  dueAt: shown<Instant | null>(),
};

export type Deadline = RowOf<typeof DEADLINE_FIELDS>;

const endOfDay = (day: string, timeZone: string) => atWallClock(Date.parse(day) + DAY - 1000, timeZone);

/** Weeks end on Sunday. */
export function deadlineFor(dueDate: Timeframe, chosenAt: Instant, timeZone: string): Deadline {
  if (dueDate === 'flexible') return { dueDate, dueDay: null, dueAt: null };
  if (dueDate === 'asap') {
    const dueAt = chosenAt + 4 * HOUR;
    return { dueDate, dueDay: dayIn(dueAt, timeZone), dueAt };
  }
  const today = wallClock(chosenAt, timeZone);
  const toSunday = (7 - new Date(today).getUTCDay()) % 7;
  const days = { today: 0, tomorrow: 1, 'this-week': toSunday, 'next-week': toSunday + 7 }[dueDate];
  const dueDay = isoDay(today + days * DAY);
  return { dueDate, dueDay, dueAt: endOfDay(dueDay, timeZone) };
}
