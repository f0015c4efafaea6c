import { DAY, HOUR, MINUTE, type Instant } from '../../../shared/values/time/time';
import { t } from '../../words/t';

const CLOCK = new Intl.DateTimeFormat('en-US', { hour: 'numeric', minute: '2-digit' });
const THIS_YEAR = new Intl.DateTimeFormat('en-US', { weekday: 'long', month: 'long', day: 'numeric' });
const OTHER_YEAR = new Intl.DateTimeFormat('en-US', { dateStyle: 'long' });

export function ageLabel(at: Instant, now: Instant): string {
  const age = now - at;
  if (age < MINUTE) return t('Just now');
  if (age < HOUR) return `${Math.floor(age / MINUTE)}m`;
  return age < DAY ? `${Math.floor(age / HOUR)}h` : `${Math.floor(age / DAY)}d`;
}

export const clockLabel = (at: Instant) => CLOCK.format(at);

const midnightBefore = (at: Instant) => new Date(at).setHours(0, 0, 0, 0);

export const sameDay = (one: Instant, other: Instant) => midnightBefore(one) === midnightBefore(other);

export function dayLabel(at: Instant, now: Instant): string {
  // Rounded, because the day on which the clocks change is not 24 hours long.
  const daysAgo = Math.round((midnightBefore(now) - midnightBefore(at)) / DAY);
  if (daysAgo <= 0) return t('Today');
  if (daysAgo === 1) return t('Yesterday');
  return (new Date(at).getFullYear() === new Date(now).getFullYear() ? THIS_YEAR : OTHER_YEAR).format(at);
}
