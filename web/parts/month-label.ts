import type { Instant } from '../../shared/model/time';

export const monthLabel = (at: Instant) =>
  new Date(at).toLocaleDateString('en-US', { month: 'long', year: 'numeric' });
