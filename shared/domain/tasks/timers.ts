import type { Tables } from '../../kernel/names';
import { DAY, type Instant } from '../../values/time/time';
import type { Deadline } from './deadline';
import type { Task } from './task';

export const DAYS_PAST_DEADLINE = 7;
export const DAYS_WHEN_FLEXIBLE = 30;
export const DAYS_TO_CONFIRM = 14;
export const DAYS_TO_REVIEW = 14;

/** Counted from arrival when that is later, so that a task sent late is not closed before anyone sees it. */
export function closingTime({ dueAt }: Deadline, arrival: Instant): Instant {
  return dueAt === null
    ? arrival + DAYS_WHEN_FLEXIBLE * DAY
    : Math.max(dueAt, arrival) + DAYS_PAST_DEADLINE * DAY;
}

export const isDue = (at: Instant | null, now: Instant) => at !== null && at <= now;

/** Past its deadline, with the work still to do. `job` is its agreement, for those who hold that. */
export const isOverdue = (
  task: Pick<Task, 'dueAt'> & Partial<Task>,
  job: Tables['agreements'] | undefined,
  now: Instant,
) => isDue(task.dueAt, now) && (task.status === 'open' || (job?.status === 'live' && !job.markedDoneAt));
