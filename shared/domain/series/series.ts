import { optionalChoice } from '../../values/input/choice';
import { options } from '../../values/input/options';
import { orElse } from '../../values/input/reading';
import { flag } from '../../values/input/text';
import { DAY, type Instant } from '../../values/time/time';
import { atWallClock, wallClock } from '../tasks/deadline';
import type { Task } from '../tasks/task';

const REPEATS = options(['weekly', 'monthly']);
export type Repeat = (typeof REPEATS.labels)[number];

export const HOURS_FOR_LAST_DOER = 24;

/** A task that the server posts again and again, each a copy of the one before. Its id is the first task's. */
export interface Series {
  id: string;
  creatorId: string;
  title: string;
  repeat: Repeat;
  offerToLastDoer: boolean;
  /** Set when the first task was private to one doer, as all of them then are. */
  invitedDoerId: string | null;
  lastTaskId: string;
  lastDoerId: string | null;
  timeZone: string;
  startedAt: Instant;
  /** Null once it has stopped. */
  nextAt: Instant | null;
  /** Empty unless the server had to stop it. */
  stoppedBecause: string;
}

export const repeatFields = {
  repeat: orElse(optionalChoice('Repeat', REPEATS), ''),
  offerToLastDoer: orElse(flag('offerToLastDoer'), false),
};

function occurrence(
  { startedAt, repeat, timeZone }: Pick<Series, 'startedAt' | 'repeat' | 'timeZone'>,
  n: number,
): Instant {
  const wall = wallClock(startedAt, timeZone);
  if (repeat === 'weekly') return atWallClock(wall + n * 7 * DAY, timeZone);
  const start = new Date(wall);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth() + n];
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return atWallClock(Date.UTC(year, month, Math.min(start.getUTCDate(), lastDay)) + (wall % DAY), timeZone);
}

/** At the first task's time of day. The 31st becomes a shorter month's last day, and what was missed is not made up. */
export function nextAfter(series: Parameters<typeof occurrence>[0], now: Instant): Instant {
  const longest = (series.repeat === 'weekly' ? 7 : 31) * DAY;
  let n = Math.max(1, Math.floor((now - series.startedAt) / longest));
  while (occurrence(series, n) <= now) n++;
  return occurrence(series, n);
}

export function newSeries(
  task: Task,
  repeat: Repeat,
  offerToLastDoer: boolean,
  timeZone: string,
  { chosenAt, now }: { chosenAt: Instant; now: Instant },
): Series {
  const schedule = { startedAt: chosenAt, repeat, timeZone };
  return {
    id: task.id,
    creatorId: task.creatorId,
    title: task.title,
    ...schedule,
    offerToLastDoer,
    invitedDoerId: task.offerEndsAt ? null : task.invitedDoerId,
    lastTaskId: task.id,
    lastDoerId: null,
    nextAt: nextAfter(schedule, now),
    stoppedBecause: '',
  };
}

export const TAKEN_DOWN = 'An admin took the task down.';
