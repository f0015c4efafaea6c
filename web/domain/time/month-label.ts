import type { Instant } from '../../../shared/values/time/time';

export const monthLabel = (at: Instant) =>
  new Date(at).toLocaleDateString('en-US', { month: 'long', year: 'numeric' });
