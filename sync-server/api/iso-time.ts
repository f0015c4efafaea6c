import type { Instant } from '../../shared/values/time/time';

export function isoTime(at: Instant): string;
export function isoTime(at: Instant | null): string | null;
export function isoTime(at: Instant | null) {
  return at === null ? null : new Date(at).toISOString();
}
