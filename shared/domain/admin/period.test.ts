import { expect, test } from 'vitest';
import { partsOf, startOfDay } from './period';

test.each([
  ['2026-03-08', 'America/Chicago', '2026-03-08T06:00Z'],
  ['2026-03-09', 'America/Chicago', '2026-03-09T05:00Z'],
  ['2026-03-08', 'America/Havana', '2026-03-08T05:00Z'],
  ['2026-03-08', 'Asia/Kathmandu', '2026-03-07T18:15Z'],
  ['2026-03-08', 'Pacific/Kiritimati', '2026-03-07T10:00Z'],
])('%s in %s starts at %s', (day, zone, start) => {
  expect(startOfDay(day, zone)).toBe(Date.parse(start));
});

test.each([
  ['2026-01-31', 'day', 1, undefined],
  ['2026-03-02', 'day', 31, '2026-02-01'],
  ['2026-03-03', 'week', 5, '2026-02-07'],
  ['2026-12-31', 'month', 12, '2026-02-01'],
])('from January 31 to %s is cut by the %s', (to, step, count, second) => {
  const parts = partsOf({ from: '2026-01-31', to, timeZone: 'UTC' });
  expect([parts.step, parts.days.length, parts.days[1]]).toEqual([step, count, second]);
});
