import { DAY, HOUR, MINUTE, type Instant } from '../../../shared/values/time/time';
import { perLocale } from '../../words/per-locale';
import { t } from '../../words/t';

const clock = perLocale((locale) => new Intl.DateTimeFormat(locale, { hour: 'numeric', minute: '2-digit' }));
const thisYear = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { weekday: 'long', month: 'long', day: 'numeric' }),
);
const otherYear = perLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'long' }));

export function ageLabel(at: Instant, now: Instant): string {
  const age = now - at;
  if (age < MINUTE) return t('Just now');
  if (age < HOUR) return t('age::{minutes}m', { minutes: Math.floor(age / MINUTE) });
  return age < DAY
    ? t('age::{hours}h', { hours: Math.floor(age / HOUR) })
    : t('age::{days}d', { days: Math.floor(age / DAY) });
}

export const clockLabel = (at: Instant) => clock().format(at);

const midnightBefore = (at: Instant) => new Date(at).setHours(0, 0, 0, 0);

export const sameDay = (one: Instant, other: Instant) => midnightBefore(one) === midnightBefore(other);

export function dayLabel(at: Instant, now: Instant): string {
  // Rounded, because the day on which the clocks change is not 24 hours long.
  const daysAgo = Math.round((midnightBefore(now) - midnightBefore(at)) / DAY);
  if (daysAgo <= 0) return t('Today');
  if (daysAgo === 1) return t('Yesterday');
  return (new Date(at).getFullYear() === new Date(now).getFullYear() ? thisYear() : otherYear()).format(at);
}
