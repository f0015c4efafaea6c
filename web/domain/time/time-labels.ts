import { ASAP, type Deadline } from '../../../shared/domain/tasks/deadline';
import { DAY, HOUR, MINUTE, type Instant } from '../../../shared/values/time/time';
import { dayIn, formatDay, isoDay } from '../../../shared/values/time/zones';
import { counted } from '../../ui/counted';
import { locale, t } from '../../words/t';

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

const ago = (count: number, unit: string) => `${counted(count, unit)} ago`;

export function postedLabel(at: Instant, now: Instant): string {
  const age = now - at;
  if (age < MINUTE) return t('Just now');
  if (age < HOUR) return ago(Math.floor(age / MINUTE), 'minute');
  return age < DAY ? ago(Math.floor(age / HOUR), 'hour') : ago(Math.floor(age / DAY), 'day');
}

const dayHere = (at: Instant) => isoDay(at - new Date(at).getTimezoneOffset() * MINUTE);

/** Worked out from the deadline, since the timeframe as chosen goes stale. */
export function dueLabel(task: Deadline, now: Instant, timeZone?: string): string {
  const { dueDate, dueDay, dueAt } = task;
  if (dueDay === null || dueAt === null) return dueDate;
  if (dueAt <= now) return formatDay(dueDay);
  if (dueDate === ASAP) {
    return `ASAP, by ${new Date(dueAt).toLocaleTimeString(locale(), { timeZone, timeStyle: 'short' })}`;
  }
  const daysLeft = (Date.parse(dueDay) - Date.parse(timeZone ? dayIn(now, timeZone) : dayHere(now))) / DAY;
  return ['Today', 'Tomorrow'][daysLeft] ?? formatDay(dueDay);
}
