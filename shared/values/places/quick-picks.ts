export const QUICK_PICKS: readonly string[] = [
  'New York, NY',
  'Los Angeles, CA',
  'Chicago, IL',
  'Houston, TX',
  'San Francisco, CA',
  'Seattle, WA',
  'Austin, TX',
  'Miami, FL',
];
