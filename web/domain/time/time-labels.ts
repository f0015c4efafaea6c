import type { Deadline } from '../../../shared/domain/tasks/deadline';
import { DAY, HOUR, MINUTE, type Instant } from '../../../shared/values/time/time';
import { dayIn, isoDay } from '../../../shared/values/time/zones';
import { formatDay } from '../../words/formats';
import { locale, t } from '../../words/t';

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function postedLabel(at: Instant, now: Instant): string {
  const age = now - at;
  if (age < MINUTE) return t('Just now');
  if (age < HOUR)
    return t('{count, plural, one {# minute ago} other {# minutes ago}}', {
      count: Math.floor(age / MINUTE),
    });
  return age < DAY
    ? t('{count, plural, one {# hour ago} other {# hours ago}}', { count: Math.floor(age / HOUR) })
    : t('{count, plural, one {# day ago} other {# days ago}}', { count: Math.floor(age / DAY) });
}

const dayHere = (at: Instant) => isoDay(at - new Date(at).getTimezoneOffset() * MINUTE);

/** In December, nobody takes "Jan 10" for the one that has passed. */
const YEAR_GOES_UNSAID_MS = 60 * DAY;

/** Worked out from the deadline, since the timeframe as chosen goes stale. */
export function dueLabel(task: Deadline & { dueOn?: boolean }, now: Instant, timeZone?: string): string {
  const { dueDate, dueDay, dueAt } = task;
  if (dueDay === null || dueAt === null) return t('timeframe::Flexible');
  const isNear = dueAt > now && dueAt - now < YEAR_GOES_UNSAID_MS;
  const day = formatDay(dueDay, isNear ? Number(dueDay.slice(0, 4)) : new Date(now).getFullYear());
  if (dueAt <= now) return day;
  if (dueDate === 'asap') {
    const time = new Date(dueAt).toLocaleTimeString(locale(), { timeZone, timeStyle: 'short' });
    return t('ASAP, by {time}', { time });
  }
  const daysLeft = (Date.parse(dueDay) - Date.parse(timeZone ? dayIn(now, timeZone) : dayHere(now))) / DAY;
  return [t('Today'), t('Tomorrow')][daysLeft] ?? (task.dueOn ? t('On {day}', { day }) : day);
}
