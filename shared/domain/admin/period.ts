import * as z from 'zod/mini';
import { issue, orElse, pasted, Problem, reading } from '../../values/input/fields';
import { DAY, HOUR, MINUTE, type Instant } from '../../values/time/time';
import { timeZone } from '../../values/time/time-zone';
import { dayIn } from '../../values/time/zones';
import { phrase, type Phrase, type Said } from '../../values/words/phrase';

/** Calendar days in a zone, such as "2026-03-16". Both ends are included. */
export interface Period {
  from: string;
  to: string;
  timeZone: string;
}

export type Step = 'day' | 'week' | 'month';

const MAX_YEARS = 5;

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export function firstOfMonth(day: string, monthsLater = 0): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + monthsLater, 1);
  return date.toISOString().slice(0, 10);
}

const daysIn = ({ from, to }: Period) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

const isDay = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

const day = (label: Said) =>
  reading(pasted(label), (typed) =>
    isDay(typed) ? typed : new Problem(phrase('time.not-date', { field: label })),
  );

const ofTheEnd = (holds: (period: Period) => boolean, message: Phrase) =>
  z.refine<Period>(holds, { path: ['to'], error: issue(message), when: ({ issues }) => !issues.length });

export const periodInput = z
  .object({ from: day(phrase('field.from')), to: day(phrase('field.to')), timeZone: orElse(timeZone, 'UTC') })
  .check(
    ofTheEnd((period) => daysIn(period) >= 1, phrase('time.period-backwards')),
    ofTheEnd(
      (period) => daysIn(period) <= MAX_YEARS * 366,
      phrase('time.period-too-long', { max: MAX_YEARS }),
    ),
  );

/** Found by halving, since some zones skip midnight when their clocks change. */
export function startOfDay(day: string, zone: string): Instant {
  let [before, within] = [Date.parse(day) - 16 * HOUR, Date.parse(day) + 16 * HOUR];
  while (within - before > 15 * MINUTE) {
    const middle = (before + within) / 2;
    if (dayIn(middle, zone) < day) before = middle;
    else within = middle;
  }
  return within;
}

/** Cuts a period into few enough parts for a chart, and gives the first day of each. */
export function partsOf(period: Period): { step: Step; days: string[] } {
  const step = daysIn(period) <= 31 ? 'day' : daysIn(period) <= 182 ? 'week' : 'month';
  const next = (day: string) =>
    step === 'month' ? firstOfMonth(day, 1) : addDays(day, step === 'day' ? 1 : 7);
  const days = [];
  for (let day = period.from; day <= period.to; day = next(day)) days.push(day);
  return { step, days };
}
