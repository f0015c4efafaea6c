import { endOf, type Span } from '../../../shared/domain/hires/job';
import { DAY, type Instant } from '../../../shared/values/time/time';
import { locale, t } from '../../words/t';

const HALF_YEAR = 182 * DAY;

/** "Mar 16, 2:05 PM" in the device's zone, with the year once it is not obvious. It never breaks across lines. */
export function momentLabel(at: Instant, now: Instant): string {
  return new Date(at)
    .toLocaleString(locale(), {
      year: Math.abs(now - at) > HALF_YEAR ? 'numeric' : undefined,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    })
    .replaceAll(' ', '\u00a0');
}

/** "Mar 16, 2027" */
export const fullDate = (at: Instant | string) =>
  new Date(at).toLocaleDateString(locale(), { dateStyle: 'medium' });

export const monthLabel = (at: Instant) =>
  new Date(at).toLocaleDateString(locale(), { month: 'long', year: 'numeric' });

const time = (at: Instant) => new Date(at).toLocaleTimeString(locale(), { timeStyle: 'short' });

/** "Tue, Mar 16" in the device's zone, with the year when it is not this one. */
export function dateLabel(at: Instant, now: Instant): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locale(), { weekday: 'short', month: 'short', day: 'numeric', year });
}

/** "2:00 PM – 3:30 PM" */
export function hoursLabel(slot: Span): string {
  const overnight = new Date(slot.startsAt).getDate() !== new Date(endOf(slot)).getDate();
  const [start, end] = [time(slot.startsAt), time(endOf(slot))];
  return overnight ? t('{start} – {end} next day', { start, end }) : `${start} – ${end}`;
}

/** It can break after the day, and not within the hours. */
export const slotLabel = (slot: Span, now: Instant) =>
  `${dateLabel(slot.startsAt, now)}, ${hoursLabel(slot).replaceAll(' ', '\u00a0')}`;
