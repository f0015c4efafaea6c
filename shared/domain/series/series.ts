import { defineCollection } from '../../kernel/collection';
import type { Tables } from '../../kernel/names';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import { userFeed } from '../../protocol/feeds';
import { flag, optionalChoice, orElse } from '../../values/input/fields';
import { terms } from '../../values/input/options';
import { DAY, type Instant } from '../../values/time/time';
import { atWallClock, wallClock } from '../../values/time/zones';
import { phrase, type Said } from '../../values/words/phrase';

const REPEATS = terms('repeat', ['weekly', 'monthly']);
export type Repeat = (typeof REPEATS.labels)[number];

export const HOURS_FOR_LAST_DOER = 24;

const SERIES_FIELDS = {
  id: shown<string>(),
  creatorId: shown<string>(),
  title: shown<string>(),
  repeat: shown<Repeat>(),
  offerToLastDoer: shown<boolean>(),
  /** Set when the first task was private to one doer, as all of them then are. */
  invitedDoerId: shown<string | null>(),
  lastTaskId: shown<string>(),
  lastDoerId: shown<string | null>(null),
  timeZone: shown<string>(),
  startedAt: shown<Instant>(),
  /** Null once it has stopped. */
  nextAt: shown<Instant | null>(),
  /** Empty unless the server had to stop it. */
  stoppedBecause: shown<Said>(''),
};

/** A task that the server posts again and again, each a copy of the one before. Its id is the first task's. */
export type Series = RowOf<typeof SERIES_FIELDS>;

export const repeatFields = {
  repeat: orElse(optionalChoice(phrase('field.repeat'), REPEATS), ''),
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
  task: Tables['tasks'],
  repeat: Repeat,
  offerToLastDoer: boolean,
  timeZone: string,
  { chosenAt, now }: { chosenAt: Instant; now: Instant },
): Series {
  const schedule = { startedAt: chosenAt, repeat, timeZone };
  return {
    ...defaultsOf(SERIES_FIELDS),
    id: task.id,
    creatorId: task.creatorId,
    title: task.title,
    ...schedule,
    offerToLastDoer,
    invitedDoerId: task.offerEndsAt ? null : task.invitedDoerId,
    lastTaskId: task.id,
    nextAt: nextAfter(schedule, now),
  };
}

export const TAKEN_DOWN = phrase('task.series-taken-down');

export const seriesCollection = defineCollection('series', {
  fields: SERIES_FIELDS,
  aggregate: 'series',
  by: 'id',
  people: ['creatorId', 'invitedDoerId', 'lastDoerId'],
  readsProfiles: true,
  audience: ({ creatorId }) => [userFeed(creatorId)],
  export: (repeatingTasks) => ({ repeatingTasks }),
  erase: (series, personId) => (series.creatorId === personId ? { ...series, nextAt: null } : series),
});
