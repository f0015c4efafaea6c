import { DAY, type Instant } from '../../../shared/values/time/time';

const HALF_YEAR = 182 * DAY;

/** "Mar 16, 2:05 PM" in the device's zone, with the year once it is not obvious. It never breaks across lines. */
export function momentLabel(at: Instant, now: Instant): string {
  return new Date(at)
    .toLocaleString('en-US', {
      year: Math.abs(now - at) > HALF_YEAR ? 'numeric' : undefined,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    })
    .replaceAll(' ', '\u00a0');
}
