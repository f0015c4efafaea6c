import { options } from '../../values/input/options';
import { DAY, HOUR, type Instant } from '../../values/time/time';

export const ASAP = 'ASAP (within 4 hours)';

export const TIMEFRAMES = options([ASAP, 'Today', 'Tomorrow', 'This week', 'Next week', 'Flexible'], {
  ASAP,
});
export type Timeframe = (typeof TIMEFRAMES.labels)[number];

export interface Deadline {
  /** The timeframe as chosen. It goes stale, so screens show `dueDay`. */
  dueDate: Timeframe;
  /** The calendar day in the author's zone, the same for every viewer: "2026-03-16". Null when flexible. */
  dueDay: string | null;
  dueAt: Instant | null;
}

/** Making one costs far more than using it, and most calls ask for the zone of the call before. */
let latest: { timeZone: string; format: Intl.DateTimeFormat } | undefined;

function formatFor(timeZone: string): Intl.DateTimeFormat {
  if (latest?.timeZone === timeZone) return latest.format;
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
    second: 'numeric',
  });
  latest = { timeZone, format };
  return format;
}

/** The wall clock in a zone, written as if it were UTC. */
export function wallClock(at: Instant, timeZone: string): number {
  const parts = formatFor(timeZone).formatToParts(at);
  const part = (type: string) => Number(parts.find((candidate) => candidate.type === type)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'), part('second'));
}

const isoDay = (wall: number) => new Date(wall).toISOString().slice(0, 10);

export function dayIn(at: Instant, timeZone: string): string {
  return isoDay(wallClock(at, timeZone));
}

/** The reverse of `wallClock`. */
export function atWallClock(wall: number, timeZone: string): Instant {
  // The second pass corrects for a daylight-saving change between the guess and the answer.
  const guess = wall - (wallClock(wall, timeZone) - wall);
  return wall - (wallClock(guess, timeZone) - guess);
}

const endOfDay = (day: string, timeZone: string) => atWallClock(Date.parse(day) + DAY - 1000, timeZone);

/** Weeks end on Sunday. */
export function deadlineFor(dueDate: Timeframe, chosenAt: Instant, timeZone: string): Deadline {
  if (dueDate === 'Flexible') return { dueDate, dueDay: null, dueAt: null };
  if (dueDate === ASAP) {
    const dueAt = chosenAt + 4 * HOUR;
    return { dueDate, dueDay: dayIn(dueAt, timeZone), dueAt };
  }
  const today = wallClock(chosenAt, timeZone);
  const toSunday = (7 - new Date(today).getUTCDay()) % 7;
  const days = { Today: 0, Tomorrow: 1, 'This week': toSunday, 'Next week': toSunday + 7 }[dueDate];
  const dueDay = isoDay(today + days * DAY);
  return { dueDate, dueDay, dueAt: endOfDay(dueDay, timeZone) };
}

/** "Mon, Mar 16" */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
  });
}

/** "Mar 16, 5:00 PM CDT", for words that are made on the server. */
export function formatMoment(at: Instant, timeZone: string): string {
  const parts = {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  } as const;
  return new Date(at).toLocaleString('en-US', { timeZone, ...parts }).replaceAll('\u202f', ' ');
}

export function isTimeZone(name: string): boolean {
  try {
    wallClock(0, name);
    return true;
  } catch {
    return false;
  }
}
